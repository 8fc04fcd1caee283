package dev.flashgate.cli.operate;

import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "eligibility", description = "Say who may take part in a sale.")
public final class EligibilityCommands {
    @Command(description = "Let only the buyers in a file take part. It replaces any earlier list.")
    void upload(
            @Mixin Deployment to,
            @Parameters(paramLabel = "SALE") String sale,
            @Parameters(paramLabel = "FILE", description = IdUpload.FILE) Path file,
            @Mixin IdUpload upload)
            throws IOException {
        upload.send(to, "PUT", Operator.path("sales", sale, "eligibility"), file);
    }

    @Command(description = "Let everyone take part.")
    void remove(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.print(to.operator().send("DELETE", Operator.path("sales", sale, "eligibility"), null, Map.of()));
    }
}
