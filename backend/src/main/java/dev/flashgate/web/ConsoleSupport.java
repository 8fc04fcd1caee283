package dev.flashgate.web;

import dev.flashgate.platform.Settings;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** What the console needs beside the API: its chart library, and what the signed-in key may do. */
@RestController
class ConsoleSupport implements WebMvcConfigurer {
    static final String LIBRARY = "/console/lib/";

    record Session(boolean readOnly, ZoneId timeZone, Instant serverTime) {}

    private final Settings settings;

    ConsoleSupport(Settings settings) {
        this.settings = settings;
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler(LIBRARY + "**")
                .addResourceLocations("classpath:/META-INF/resources/webjars/uplot/1.6.30/dist/");
    }

    @GetMapping("/admin/session")
    Session session(@RequestAttribute(AccessFilter.READ_ONLY) boolean readOnly) {
        return new Session(readOnly, settings.timeZone(), Instant.now().truncatedTo(ChronoUnit.MILLIS));
    }
}
