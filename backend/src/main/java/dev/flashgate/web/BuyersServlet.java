package dev.flashgate.web;

import dev.flashgate.platform.Json;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import tools.jackson.core.type.TypeReference;

/** Takes an edge's batch of buyers, and answers with one outcome for each. A plain servlet, since every win passes here. */
public final class BuyersServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;
    private static final int MAX_BATCH = 1000;

    /**
     * One sale's part of a batch.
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

    private static final TypeReference<Map<String, Clicks>> BY_SALE = new TypeReference<>() {};

    private final transient Function<Map<String, Clicks>, Object> decide;

    private BuyersServlet(Function<Map<String, Clicks>, Object> decide) {
        this.decide = decide;
    }

    /** Serves {@code /internal/NAME/SALE}. */
    public static ServletRegistrationBean<HttpServlet> ofOneSale(
            String name, BiFunction<String, Clicks, List<?>> decide) {
        return new ServletRegistrationBean<>(
                new BuyersServlet(batch -> {
                    var only = batch.entrySet().iterator().next();
                    return decide.apply(only.getKey(), only.getValue());
                }),
                "/internal/" + name + "/*");
    }

    /** Serves {@code /internal/NAME}, where both the batch and its outcomes are listed by sale. */
    public static ServletRegistrationBean<HttpServlet> ofManySales(
            String name, Function<Map<String, Clicks>, Object> decide) {
        return new ServletRegistrationBean<>(new BuyersServlet(decide), "/internal/" + name);
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Map<String, Clicks> batch = request.getPathInfo() == null
                ? Json.MAPPER.readValue(request.getInputStream(), BY_SALE)
                : Map.of(
                        request.getPathInfo().substring(1),
                        Json.MAPPER.readValue(request.getInputStream(), Clicks.class));
        if (batch.values().stream().map(Clicks::buyers).allMatch(BuyersServlet::isABatch)) {
            EdgeReply.send(response, decide.apply(batch));
        } else {
            Problem.invalid("body", Flaw.NOT_A_BATCH, MAX_BATCH).writeTo(response);
        }
    }

    private static boolean isABatch(List<String> buyers) {
        return !buyers.isEmpty() && buyers.size() <= MAX_BATCH && !buyers.contains("0");
    }
}
