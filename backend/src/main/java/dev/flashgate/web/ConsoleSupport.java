package dev.flashgate.web;

import org.springframework.stereotype.Component;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Serves the console's chart library. */
@Component
public class ConsoleSupport implements WebMvcConfigurer {
    public static final String LIBRARY = "/console/lib/";

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler(LIBRARY + "**")
                .addResourceLocations("classpath:/META-INF/resources/webjars/uplot/1.6.30/dist/");
    }
}
