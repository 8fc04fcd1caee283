package dev.flashgate.cli.operate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Json;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

@Command(name = "buyer", description = "Look up buyers, and block them.")
public final class BuyerCommands {
    private static final int PAGE = 1000;

    @Command(description = "Show a buyer's orders and entries, and what the stored facts say of them in each sale.")
    void show(
            @Mixin Deployment to,
            @Parameters(paramLabel = "BUYER") String buyer,
            @Option(
                            names = "--sale",
                            paramLabel = "SALE",
                            description = "One more sale, besides their own and the last 10.")
                    @Nullable
                    String sale) {
        String query = sale == null ? "" : "?sale=" + URLEncoder.encode(sale, UTF_8);
        JsonNode view = to.operator().get(Operator.path("buyers", buyer) + query);
        if (to.json) {
            to.print(view);
            return;
        }
        to.print(view.asObject().deepCopy().retain("buyer", "blocked", "blockedAt"));
        printPart(view, "sales", "saleId", "mode", "startsAt", "reason", "soldOutAt", "requires");
        if (view.path("sales").findValuesAsString("reason").contains("no_record")) {
            System.out.println("no_record does not say whether they tried: refused clicks are not stored.");
        }
        printPart(view, "orders", "orderId", "saleId", "state", "takenBack", "createdAt");
        printPart(view, "entries", "saleId", "state", "reason", "rank", "turnBeganAt", "turnEndedAt", "ticket");
    }

    @Command(description = "Bar a buyer from every sale. Their orders stay.")
    void block(@Mixin Deployment to, @Parameters(paramLabel = "BUYER") String buyer) {
        to.print(to.operator().send("PUT", Operator.path("blocked", buyer), null, Map.of()));
    }

    @Command(description = "Lift a buyer's block.")
    void unblock(@Mixin Deployment to, @Parameters(paramLabel = "BUYER") String buyer) {
        to.print(to.operator().send("DELETE", Operator.path("blocked", buyer), null, Map.of()));
    }

    @Command(description = "List all blocked buyers.")
    void blocked(@Mixin Deployment to) {
        Operator operator = to.operator();
        ArrayNode all = Json.MAPPER.createArrayNode();
        JsonNode page;
        do {
            String after =
                    URLEncoder.encode(all.path(all.size() - 1).path("buyer").asString(""), UTF_8);
            page = operator.get(Operator.path("blocked") + "?limit=" + PAGE + "&after=" + after)
                    .path("buyers");
            page.forEach(all::add);
        } while (page.size() == PAGE);
        System.out.println(to.json ? Json.pretty(all) : Text.table(all, List.of("buyer", "since")));
    }

    @Command(name = "block-file", description = "Block the buyers in a file, all or none. Earlier blocks stay.")
    void blockFile(
            @Mixin Deployment to,
            @Parameters(paramLabel = "FILE", description = IdUpload.FILE) Path file,
            @Mixin IdUpload upload)
            throws IOException {
        upload.send(to, "POST", Operator.path("blocked"), file);
    }

    private static void printPart(JsonNode view, String name, String... columns) {
        JsonNode rows = view.path(name);
        System.out.println("\n" + name + (rows.isEmpty() ? ": none" : ":\n" + Text.table(rows, List.of(columns))));
    }
}
