package dev.flashgate.cli.operate;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "sale", description = "Create and run sales.", subcommands = ImportCommand.class)
public final class SaleCommands {
    private static final int BAR_WIDTH = 30;
    private static final String FILE = "A YAML or JSON file, or - for standard input.";

    @Command(description = "Create a sale, and wait until its units are prepared.")
    void create(@Mixin Deployment to, @Parameters(paramLabel = "FILE", description = FILE) Path file)
            throws IOException {
        Operator operator = to.operator();
        String id = operator.post(Operator.path("sales"), SaleFile.read(file))
                .path("id")
                .asString();
        var shownPercent = new AtomicInteger(-1);
        JsonNode sale = operator.awaitPrepared(id, progress -> drawBar(progress, shownPercent));
        System.err.println();
        to.print(sale);
    }

    @Command(description = "List the sales, newest first.")
    void list(@Mixin Deployment to) {
        JsonNode sales = to.operator().get(Operator.path("sales"));
        var columns = List.of("id", "status", "stock", "free", "held", "confirmed", "startsAt", "title");
        System.out.println(to.json ? Json.pretty(sales) : Text.table(sales, columns));
    }

    @Command(description = "Show a sale and its counts.")
    void show(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.print(to.operator().get(Operator.path("sales", sale)));
    }

    @Command(
            description = {
                "Change the fields that a file names.",
                "Until the first order or entry, these may also be price, currency, stock, items, maxPerBuyer, holdSeconds and graceSeconds.",
                "Under expected, it may give the values that you last saw. If one differs now, nothing is changed."
            })
    void edit(
            @Mixin Deployment to,
            @Parameters(paramLabel = "SALE") String sale,
            @Parameters(paramLabel = "FILE", description = FILE) Path file)
            throws IOException {
        to.print(to.operator().send("PATCH", Operator.path("sales", sale), SaleFile.read(file), Map.of()));
    }

    @Command(description = "Delete a sale that never had an order or an entry. Its id is then free.")
    void delete(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.operator().send("DELETE", Operator.path("sales", sale), null, Map.of());
        to.print(Json.MAPPER.createObjectNode().put("deleted", sale));
    }

    @Command(description = "Check that a sale is ready to open. Exits with 1 if it is not.")
    int check(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        JsonNode verdict = to.operator().get(Operator.path("sales", sale, "preflight"));
        System.out.println(
                to.json
                        ? Json.pretty(verdict)
                        : Text.table(verdict.path("checks"), List.of("name", "result", "cause", "detail")));
        return verdict.path("ok").asBoolean() ? 0 : 1;
    }

    @Command(description = "Stop selling for now. Payments go on.")
    void pause(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.print(to.operator().post(Operator.path("sales", sale, "pause"), null));
    }

    @Command(description = "Sell again after a pause.")
    void resume(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.print(to.operator().post(Operator.path("sales", sale, "resume"), null));
    }

    @Command(description = "End a sale for good. Held orders can still be paid.")
    void end(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.print(to.operator().post(Operator.path("sales", sale, "end"), null));
    }

    @Command(description = "Limit how many buyers a queue admits, or a draw lets win, each minute.")
    void pace(
            @Mixin Deployment to,
            @Parameters(paramLabel = "SALE") String sale,
            @Parameters(paramLabel = "PER_MINUTE|none", description = "Such as 600, or none for no limit.")
                    String perMinute) {
        if (!perMinute.matches("none|\\d{1,18}")) {
            throw new Failure("the pace must be a whole number of buyers a minute, or none");
        }
        ObjectNode change = Json.MAPPER
                .createObjectNode()
                .put("releasePerMinute", perMinute.equals("none") ? null : Long.valueOf(perMinute));
        to.print(to.operator().send("PATCH", Operator.path("sales", sale), change, Map.of()));
    }

    @Command(description = "Add units, or withdraw free ones.")
    void stock(
            @Mixin Deployment to,
            @Parameters(paramLabel = "SALE") String sale,
            @Parameters(paramLabel = "DELTA", description = "Such as 100 or -20.") int delta,
            @Option(names = "--item", paramLabel = "ID", description = "Which item's, in a sale with items.") @Nullable
                    String item,
            @Option(
                            names = "--idempotency-key",
                            paramLabel = "KEY",
                            description = "Names this change, so that running it again does not repeat it.")
                    @Nullable
                    String givenKey) {
        Operator operator = to.operator();
        String key = requireNonNullElse(givenKey, UUID.randomUUID().toString());
        try {
            to.print(operator.send(
                    "POST",
                    Operator.path("sales", sale, "stock"),
                    item == null ? Map.of("delta", delta) : Map.of("delta", delta, "item", item),
                    Map.of("Idempotency-Key", key)));
        } catch (Failure e) {
            if (e instanceof Operator.Refusal refusal && refusal.status() < 500) {
                throw e;
            }
            throw new Failure(
                    e.getMessage() + "; the change may have been made, so repeat it with --idempotency-key " + key);
        }
    }

    @Command(
            name = "extend-holds",
            description = "Let no hold run out for a while, as when the payment provider is down.")
    void extendHolds(
            @Mixin Deployment to,
            @Parameters(paramLabel = "SALE") String sale,
            @Parameters(paramLabel = "MINUTES", description = "Counted from now.") int minutes) {
        String until = Instant.now().plus(Duration.ofMinutes(minutes)).toString();
        to.print(to.operator().post(Operator.path("sales", sale, "extend-holds"), Map.of("until", until)));
    }

    @Command(
            name = "shorten-holds",
            description = "End an extension early. Every holder keeps one full hold time from now.")
    void shortenHolds(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.print(to.operator().post(Operator.path("sales", sale, "shorten-holds"), null));
    }

    private static void drawBar(JsonNode sale, AtomicInteger shownPercent) {
        long stock = Math.max(1, sale.path("stock").asLong());
        long made = stock - sale.path("unprepared").asLong();
        int percent = (int) (100 * made / stock);
        if (shownPercent.getAndSet(percent) != percent) {
            String bar = "#".repeat(percent * BAR_WIDTH / 100);
            System.err.printf(
                    "\rPreparing [%s%s] %3d%%  %,d of %,d units",
                    bar, " ".repeat(BAR_WIDTH - bar.length()), percent, made, stock);
        }
    }
}
