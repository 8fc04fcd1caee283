package dev.flashgate.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.flashgate.platform.Settings;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.web.ConsoleSupport;
import dev.flashgate.web.Problem;
import dev.flashgate.web.Rights;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Operator paths need a key whose role has the call. The rest, bar a few that tell nothing, need the edge's secret. */
@Component
@Order(0) // before the lanes, so that a refused request takes nobody's place
class AccessFilter extends HttpFilter {
    static final String KEY = "flashgate.key";
    private static final long serialVersionUID = 1L;

    private final byte[] owner;
    private final byte[] reader;
    private final byte[] edge;
    private final transient KeyRing stored;

    AccessFilter(Settings settings, KeyRing stored) {
        owner = settings.adminKey().getBytes(UTF_8);
        reader = settings.readKey().getBytes(UTF_8);
        edge = settings.edgeSecret().getBytes(UTF_8);
        this.stored = stored;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try {
            if (isUnder(request, "/admin/")) {
                admitOperator(request);
            } else {
                admitEdge(request);
            }
        } catch (Problem refusal) {
            refusal.writeTo(response);
            return;
        }
        chain.doFilter(request, response);
    }

    private void admitOperator(HttpServletRequest request) {
        Key key = identify(bearer(request));
        Rights rights = (method, path) -> {
            if (!Calls.allow(key.role(), method, path)) {
                throw new Problem(403, "forbidden", "This key's role may not make this call.");
            }
        };
        rights.require(request.getMethod(), request.getRequestURI());
        request.setAttribute(Rights.ATTRIBUTE, rights);
        request.setAttribute(KEY, key);
        request.setAttribute(OperatorLog.ACTOR, key.name());
    }

    private Key identify(String secret) {
        if (matches(owner, secret)) {
            return Key.ADMIN;
        } else if (matches(reader, secret)) {
            return Key.READ;
        }
        return stored.find(secret).orElseThrow(() -> askFor("a key that is in force"));
    }

    private void admitEdge(HttpServletRequest request) {
        if (!matches(edge, bearer(request))
                && Stream.of("/healthz", "/readyz", ConsoleSupport.LIBRARY).noneMatch(open -> isUnder(request, open))) {
            throw askFor("the edge's secret");
        }
    }

    private static Problem askFor(String key) {
        return new Problem(401, "unauthorized", "Send " + key + " as Authorization: Bearer <key>.");
    }

    /** Both the path as sent, which Spring routes by, and as Tomcat resolved it, which servlets are picked by. */
    private static boolean isUnder(HttpServletRequest request, String prefix) {
        return request.getRequestURI().startsWith(prefix)
                && request.getServletPath().startsWith(prefix);
    }

    private static boolean matches(byte[] key, String secret) {
        return key.length > 0 && MessageDigest.isEqual(key, secret.getBytes(UTF_8));
    }

    private static String bearer(HttpServletRequest request) {
        String header = requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), "");
        String scheme = "Bearer ";
        return header.regionMatches(true, 0, scheme, 0, scheme.length()) ? header.substring(scheme.length()) : "";
    }
}
