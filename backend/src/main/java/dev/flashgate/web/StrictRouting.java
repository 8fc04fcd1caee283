package dev.flashgate.web;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Refuses what Spring would take for one of the API's calls, although it is none. */
@Component
class StrictRouting implements WebMvcConfigurer, HandlerInterceptor {
    private final ObjectProvider<RequestMappingHandlerMapping> routes;

    StrictRouting(ObjectProvider<RequestMappingHandlerMapping> routes) {
        this.routes = routes;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/api/**", "/admin/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws HttpRequestMethodNotSupportedException {
        // HEAD would run the GET. The edge reuses the connection once it has the headers, so somebody else's request
        // would wait behind a stream or an export.
        if (List.of("HEAD", "OPTIONS").contains(request.getMethod())) {
            throw new HttpRequestMethodNotSupportedException(request.getMethod(), methodsAt(request));
        }
        // Spring drops the rest of the segment, so a call for payment "a;b" would settle payment "a".
        if (request.getRequestURI().contains(";")) {
            throw Problem.invalid("path", Flaw.BARE_SEMICOLON);
        }
        return true;
    }

    private List<String> methodsAt(HttpServletRequest request) {
        return routes.getObject().getHandlerMethods().keySet().stream()
                .filter(route ->
                        requireNonNull(route.getPathPatternsCondition()).getMatchingCondition(request) != null)
                .flatMap(route -> route.getMethodsCondition().getMethods().stream())
                .map(Enum::name)
                .distinct()
                .sorted()
                .toList();
    }
}
