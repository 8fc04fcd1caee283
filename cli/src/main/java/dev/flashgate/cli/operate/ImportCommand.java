package dev.flashgate.cli.operate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Table;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "import",
        description = "Create the sales of a spreadsheet, all or none. Those that exist already are left alone.")
final class ImportCommand implements Callable<Integer> {
    @Mixin
    Deployment to;

    @Parameters(paramLabel = "FILE", description = "CSV, with a row for each sale or item. See docs/import.md.")
    Path file;

    @Option(
            names = "--zone",
            paramLabel = "NAME",
            description = "The time zone of times without an offset, such as Europe/Berlin.")
    String zone = "";

    @Option(names = "--dry-run", description = "Only check and show the sales.")
    boolean dryRun;

    @Override
    public Integer call() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new Failure("there is no file " + file);
        }
        String query = "?dryRun=" + dryRun + "&zone=" + URLEncoder.encode(zone, UTF_8);
        try {
            JsonNode receipt = to.operator().upload("POST", Operator.path("imports") + query, file);
            System.out.println(to.json ? Json.pretty(receipt) : table(receipt) + "\n\n" + summary(receipt));
            return 0;
        } catch (Operator.Refusal refusal) {
            JsonNode problem = refusal.problem();
            if (!problem.has("errors")) {
                throw new Failure(Text.printable(String.valueOf(refusal.getMessage())));
            } else if (to.json) {
                System.out.println(Json.pretty(problem));
            } else {
                problem.path("errors").forEach(error -> System.err.println(sentence(error)));
            }
            String count = (problem.path("moreErrors").asBoolean() ? "more than " : "")
                    + problem.path("errors").size();
            throw new Failure("no sale was created; mistakes in " + file + ": " + count);
        }
    }

    private static String sentence(JsonNode error) {
        String column =
                error.has("column") ? ", column \"" + error.path("column").asString() + "\"" : "";
        return Text.printable("line " + error.path("line") + column + ": "
                + error.path("detail").asString().replace("?zone=", "--zone "));
    }

    private String table(JsonNode receipt) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("line", "outcome", "id", "price", "stock", "startsAt", "endsAt", "title"));
        for (JsonNode sale : receipt.path("sales")) {
            rows.add(List.of(
                    cell(sale, "line"),
                    cell(sale, "outcome"),
                    cell(sale, "id"),
                    price(sale, sale),
                    cell(sale, "stock"),
                    time(sale, "startsAt"),
                    time(sale, "endsAt"),
                    cell(sale, "title")));
            for (JsonNode item : sale.path("items")) {
                rows.add(List.of(
                        "",
                        "",
                        "  " + cell(item, "id"),
                        price(item, sale),
                        cell(item, "stock"),
                        "",
                        "",
                        "  " + cell(item, "title")));
            }
        }
        return Table.of(rows);
    }

    private String summary(JsonNode receipt) {
        return (dryRun ? "Would create %,d; %,d unchanged. This was a dry run." : "Created %,d; %,d unchanged.")
                .formatted(
                        receipt.path("created").asInt(),
                        receipt.path("unchanged").asInt());
    }

    private static String cell(JsonNode object, String field) {
        return Text.cell(object.path(field));
    }

    private static String price(JsonNode priced, JsonNode sale) {
        var currency = Currency.getInstance(sale.path("currency").asString());
        int digits = Math.max(0, currency.getDefaultFractionDigits());
        return BigDecimal.valueOf(priced.path("price").asLong(), digits).toPlainString() + " " + currency;
    }

    /** In the file's zone, so that it can be held against the file. */
    private String time(JsonNode sale, String field) {
        return Instant.parse(sale.path(field).asString())
                .atZone(zone.isEmpty() ? ZoneOffset.UTC : ZoneId.of(zone))
                .toOffsetDateTime()
                .toString();
    }
}
