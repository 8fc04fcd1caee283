package dev.flashgate.web;

import dev.flashgate.platform.Json;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;

/** Takes an edge's batch of buyers for one sale, and answers with one outcome for each. A plain servlet, since every win passes here. */
public final class BuyersServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;
    private static final int MAX_BATCH = 1000;

    /**
     * One batch, as the edge sends it.
     *
     * @param wishes missing if all ask for one unit of a sale without items
     * @param edition of the catalog that the edge read them by, if it had one
     */
    public record Clicks(
            List<String> buyers,
            @Nullable List<String> wishes,
            @Nullable Integer edition) {
        public String wish(int place) {
            return wishes == null ? "0" : wishes.get(place);
        }
    }

    private final transient BiFunction<String, Clicks, List<?>> decide;

    private BuyersServlet(BiFunction<String, Clicks, List<?>> decide) {
        this.decide = decide;
    }

    /** Serves {@code /internal/NAME/SALE}. */
    public static ServletRegistrationBean<HttpServlet> named(String name, BiFunction<String, Clicks, List<?>> decide) {
        return new ServletRegistrationBean<>(new BuyersServlet(decide), "/internal/" + name + "/*");
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Clicks clicks = Json.MAPPER.readValue(request.getInputStream(), Clicks.class);
        List<String> buyers = clicks.buyers;
        if (buyers.isEmpty() || buyers.size() > MAX_BATCH || buyers.contains("0")) {
            Problem.invalid("body", Flaw.NOT_A_BATCH, MAX_BATCH).writeTo(response);
        } else {
            EdgeReply.send(response, decide.apply(request.getPathInfo().substring(1), clicks));
        }
    }
}
