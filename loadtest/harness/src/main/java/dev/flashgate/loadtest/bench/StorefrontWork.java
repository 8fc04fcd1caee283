package dev.flashgate.loadtest.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** What a shop's own pages and login ask for. */
final class StorefrontWork {
    private static final String ORIGIN = "https://shop.example";
    private static final String WITH_CORS = "Sold-out refusals with CORS on";
    private static final int LISTED = 50;
    /** Enough that none comes more often than the edge allows. */
    private static final int PROVIDERS_TOKENS = 10_000;

    private final Rig rig;

    private final Scores scores = new Scores();
    private final Workloads work;
    private final Path providersTokens;

    StorefrontWork(Rig rig, Wrk wrk, IdentityProvider provider) {
        this.rig = rig;

        work = new Workloads(rig, wrk, scores);
        providersTokens = rig.write(
                "providers",
                Stream.generate(() -> provider.tokenFor(UUID.randomUUID().toString()))
                        .limit(PROVIDERS_TOKENS)
                        .parallel());
    }

    String run(int rounds) throws IOException {
        String soldOut = work.sellOut();
        List<String> listed = Stream.generate(() -> rig.createSale(
                        100,
                        sale -> sale.put("collection", "today")
                                .put("listPrice", 9900)
                                .put("title", "Wireless headphones with a case")
                                .put("imageUrl", "https://cdn.shop.example/headphones.jpg")))
                .limit(LISTED)
                .toList();
        String click = Rig.buy(soldOut).replace("Host:", "Origin: " + ORIGIN + "\r\nHost:");
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            work.answers(Workloads.REFUSALS, "sold_out", click);
            rig.reloadEdge(Map.of("edge.allowed-origins", ORIGIN));
            work.answers(WITH_CORS, "sold_out", click);
            rig.reloadEdge(Map.of());
            work.answers("Product reads", "product", Rig.request("GET /api/sales/" + listed.getFirst() + "/product"));
            work.answers("Collection reads, 50 sales", "collection", Rig.request("GET /api/collections/today"));
            work.answers("Token exchanges, RS256", "session", providersTokens, Rig.request("POST /api/session"));
        }
        return "%s%nRefusals with CORS on: %.2f of those without"
                .formatted(scores.table(), scores.ratio(WITH_CORS, Workloads.REFUSALS));
    }
}
