package dev.flashgate.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.flashgate.platform.Settings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Operator paths need the admin key, and all others the edge's secret. */
@Component
class AccessFilter extends HttpFilter {
    private static final long serialVersionUID = 1L;

    private final byte[] operator;
    private final byte[] edge;

    AccessFilter(Settings settings) {
        operator = settings.adminKey().getBytes(UTF_8);
        edge = settings.edgeSecret().getBytes(UTF_8);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        // Both the path as sent, which Spring routes by, and as Tomcat resolved it, which servlets are picked by.
        boolean operatorPath = request.getRequestURI().startsWith("/admin/")
                && request.getServletPath().startsWith("/admin/");
        if (MessageDigest.isEqual(operatorPath ? operator : edge, bearer(request))) {
            chain.doFilter(request, response);
        } else {
            String key = operatorPath ? "the admin key" : "the edge's secret";
            new Problem(401, "unauthorized", "Send " + key + " as Authorization: Bearer <key>.").writeTo(response);
        }
    }

    private static byte[] bearer(HttpServletRequest request) {
        String header = requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), "");
        String scheme = "Bearer ";
        return header.regionMatches(true, 0, scheme, 0, scheme.length())
                ? header.substring(scheme.length()).getBytes(UTF_8)
                : new byte[0];
    }
}
