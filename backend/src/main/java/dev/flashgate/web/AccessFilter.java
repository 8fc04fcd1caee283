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
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Operator paths need the admin key, or the read key to read. The rest, bar a few that tell nothing, need the edge's secret. */
@Component
class AccessFilter extends HttpFilter {
    static final String READ_ONLY = "flashgate.readOnly";
    private static final long serialVersionUID = 1L;

    private final byte[] operator;
    private final byte[] reader;
    private final byte[] edge;

    AccessFilter(Settings settings) {
        operator = settings.adminKey().getBytes(UTF_8);
        reader = settings.readKey().getBytes(UTF_8);
        edge = settings.edgeSecret().getBytes(UTF_8);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Optional<Problem> refusal = isUnder(request, "/admin/") ? checkOperator(request) : checkEdge(request);
        if (refusal.isPresent()) {
            refusal.get().writeTo(response);
        } else {
            chain.doFilter(request, response);
        }
    }

    private Optional<Problem> checkOperator(HttpServletRequest request) {
        boolean readOnly = !hasKey(request, operator);
        request.setAttribute(READ_ONLY, readOnly);
        if (readOnly && !hasKey(request, reader)) {
            return askFor("the admin key");
        }
        return readOnly && !List.of("GET", "HEAD").contains(request.getMethod())
                ? Optional.of(new Problem(403, "forbidden", "This key can only read."))
                : Optional.empty();
    }

    private Optional<Problem> checkEdge(HttpServletRequest request) {
        return hasKey(request, edge)
                        || Stream.of("/healthz", "/readyz", ConsoleSupport.LIBRARY)
                                .anyMatch(open -> isUnder(request, open))
                ? Optional.empty()
                : askFor("the edge's secret");
    }

    private static Optional<Problem> askFor(String key) {
        return Optional.of(new Problem(401, "unauthorized", "Send " + key + " as Authorization: Bearer <key>."));
    }

    /** Both the path as sent, which Spring routes by, and as Tomcat resolved it, which servlets are picked by. */
    private static boolean isUnder(HttpServletRequest request, String prefix) {
        return request.getRequestURI().startsWith(prefix)
                && request.getServletPath().startsWith(prefix);
    }

    private static boolean hasKey(HttpServletRequest request, byte[] key) {
        return key.length > 0 && MessageDigest.isEqual(key, bearer(request));
    }

    private static byte[] bearer(HttpServletRequest request) {
        String header = requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), "");
        String scheme = "Bearer ";
        return header.regionMatches(true, 0, scheme, 0, scheme.length())
                ? header.substring(scheme.length()).getBytes(UTF_8)
                : new byte[0];
    }
}
