package dev.flashgate.cli.operate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "eligibility", description = "Say who may take part in a sale.")
public final class EligibilityCommands {
    @Command(description = "Let only the buyers in a file take part. It replaces any earlier list.")
    void upload(
            @Mixin Deployment to,
            @Parameters(paramLabel = "SALE") String sale,
            @Parameters(paramLabel = "FILE", description = "CSV, or one id on each line.") Path file,
            @Option(names = "--column", paramLabel = "HEADING", description = "The heading of the ids' column.")
                    @Nullable
                    String column)
            throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new Failure("there is no file " + file);
        }
        String query = column == null ? "" : "?column=" + URLEncoder.encode(column, UTF_8);
        JsonNode receipt;
        try {
            receipt = to.operator().upload(Operator.path("sales", sale, "eligibility") + query, file);
        } catch (Operator.Refusal refusal) {
            throw new Failure(
                    Text.printable(String.valueOf(refusal.getMessage())).replace("?column=", "--column "));
        }
        if (!to.json && !receipt.has("column")) {
            receipt.asObject().put("column", "(the only one, with no heading)");
        }
        to.print(receipt);
    }

    @Command(description = "Let everyone take part.")
    void remove(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.print(to.operator().send("DELETE", Operator.path("sales", sale, "eligibility"), null, Map.of()));
    }
}
