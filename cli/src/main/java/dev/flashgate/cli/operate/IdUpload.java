package dev.flashgate.cli.operate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Sends a file of buyer ids, and prints how it was read. */
final class IdUpload {
    static final String FILE = "CSV, or one id on each line.";

    @Option(names = "--column", paramLabel = "HEADING", description = "The heading of the ids' column.")
    @Nullable
    String column;

    @Option(names = "--dry-run", description = "Only show how the file is read, and change nothing.")
    boolean dryRun;

    void send(Deployment to, String method, String path, Path file) throws IOException {
        String query = "?dryRun=" + dryRun + (column == null ? "" : "&column=" + URLEncoder.encode(column, UTF_8));
        JsonNode receipt;
        try {
            receipt = to.operator().upload(method, path + query, file);
        } catch (Operator.Refusal refusal) {
            throw new Failure(
                    Text.printable(String.valueOf(refusal.getMessage())).replace("?column=", "--column "));
        }
        if (!to.json && !receipt.has("column")) {
            receipt.asObject().put("column", "(the only one, with no heading)");
        }
        to.print(receipt);
    }
}
