package dev.flashgate.cli.operate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Json;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "report", description = "Read what a sale or the site has done.")
public final class ReportCommands {
    @Command(description = "Show a sale's funnel from visitors to paid orders.")
    void funnel(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.print(to.operator().get(Operator.path("sales", sale, "report")));
    }

    @Command(description = "Show page views, visitors and buyers over time.")
    void traffic(
            @Mixin Deployment to,
            @Option(names = "--sale", description = "Only this sale.") @Nullable String sale,
            @Option(names = "--by", defaultValue = "day", description = "day, week or month (${DEFAULT-VALUE}).")
                    String by) {
        JsonNode traffic = to.operator()
                .get(Operator.path("traffic") + "?by=" + URLEncoder.encode(by, UTF_8)
                        + (sale == null ? "" : "&sale=" + URLEncoder.encode(sale, UTF_8)));
        var columns = List.of("start", "views", "visitors", "buyers", "returningBuyers");
        System.out.println(to.json ? Json.pretty(traffic) : Text.table(traffic.path("periods"), columns));
    }

    @Command(description = "Save a sale's orders as CSV. The file appears only once it is whole.")
    void orders(
            @Mixin Deployment to,
            @Parameters(paramLabel = "SALE") String sale,
            @Parameters(paramLabel = "FILE") Path file,
            @Option(names = "--raw", description = "Exact values for programs, with no guards for spreadsheets.")
                    boolean raw)
            throws IOException {
        Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), ".export", ".partial");
        draft.toFile().deleteOnExit();
        to.operator().download(Operator.path("sales", sale, "orders.csv") + "?raw=" + raw, draft);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
