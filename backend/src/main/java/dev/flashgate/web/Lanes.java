package dev.flashgate.web;

import com.zaxxer.hikari.HikariDataSource;
import dev.flashgate.platform.Database;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Gives buyers' other calls and operators' calls threads and MySQL connections of their own. However many of either
 * there are, they take none from the other, or from claims, payments and background work.
 */
@Component
class Lanes extends HttpFilter {
    private static final long serialVersionUID = 1L;
    private static final int CONNECTIONS = 6;

    private record Lane(Places places, HikariDataSource pool) {}

    private final transient Lane buyers;
    private final transient Lane operators;

    Lanes(Database database) {
        buyers = new Lane(
                new Places(600, "buyers' calls"), database.pool("buyers", CONNECTIONS, Database.Patience.SELLING));
        operators = new Lane(
                new Places(400, "operators' calls"),
                database.pool("operators", CONNECTIONS, Database.Patience.SELLING));
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String path = request.getServletPath();
        boolean isBuyers =
                Stream.of("/api/", "/s/", "/c/", "/media/", "/internal/buyers/").anyMatch(path::startsWith);
        boolean isUrgent = path.startsWith("/internal/") && !isBuyers && !path.startsWith("/internal/operators/");
        if (isUrgent || path.equals("/healthz")) {
            chain.doFilter(request, response);
            return;
        }
        Lane lane = isBuyers ? buyers : operators;
        try (var _ = lane.places.take()) {
            Database.using(lane.pool, () -> {
                chain.doFilter(request, response);
                return true;
            });
        } catch (Problem refusal) {
            refusal.writeTo(response);
        } catch (IOException | ServletException | RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new ServletException(e);
        }
    }

    @Override
    public void destroy() {
        buyers.pool.close();
        operators.pool.close();
    }
}
