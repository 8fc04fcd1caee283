package dev.flashgate.loadtest.rehearse;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "rehearse",
        description = "Play a crowd with Gatling, on a scratch stack or a copy of a sale. Exits with 1 if it fails.")
public final class RehearseCommand implements Callable<Integer> {
    private static final int MAX_BUYERS = 1_000_000;
    private static final int MAX_SECONDS = 3600;
    private static final SecureRandom RANDOM = new SecureRandom();

    @Parameters(
            paramLabel = "SCENARIO",
            description = "stampede, flood, clickers, journey, sizes, draw, line, race, grabs or all.")
    String name;

    @Option(names = "--buyers", defaultValue = "1000", description = "The size of the crowd (${DEFAULT-VALUE}).")
    int buyers;

    @Option(names = "--seconds", defaultValue = "10", description = "How long it takes to arrive (${DEFAULT-VALUE}).")
    int seconds;

    @Option(names = "--stock", description = "Units on sale (the copied sale's, or a tenth of the buyers).")
    @Nullable
    Integer stock;

    @Option(names = "--cluster", description = "Give the scratch stack the cluster layout.")
    boolean cluster;

    @Option(names = "--copy-of", paramLabel = "SALE", description = "Use a throwaway copy of this sale, where it is.")
    @Nullable
    String copyOf;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "The buyers' port. --url needs it, and FLASHGATE_TOKEN_SECRET.")
    @Nullable
    String publicUrl;

    @Option(names = "--reports", paramLabel = "DIR", description = "Where reports go (rehearsals in the project).")
    Path reports = Project.file("rehearsals");

    @Mixin
    Deployment deployment;

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        checkOptions();
        List<Scenario> scenarios = scenarios();
        Gatling.requireBuilt();
        Target target = copyOf == null ? startScratchStack() : findDeployment();
        ObjectNode original = copyOf == null
                ? ThrowawaySale.sample(Math.max(1, buyers / 10))
                : (ObjectNode) target.operator().get(Operator.path("sales", copyOf));
        if (stock != null) {
            original.put("stock", stock).remove("items");
        }

        var verdicts = new ArrayList<Verdict>();
        for (Scenario scenario : scenarios) {
            // Unguessable, since whoever knows the id can open its page.
            String saleId = "rehearsal-" + scenario + "-" + HexFormat.of().toHexDigits(RANDOM.nextLong(), 12);
            var plan = new Plan(
                    target,
                    saleId,
                    buyers,
                    seconds,
                    reports.toAbsolutePath().resolve(saleId).toString());
            System.err.println("Rehearsing " + saleId + " at " + target.publicUrl() + " ...");
            verdicts.add(new Rehearsal(scenario, plan).run(original));
            if (!deployment.json) {
                System.out.println(verdicts.getLast().describe());
            }
        }
        if (deployment.json) {
            System.out.println(Json.pretty(verdicts));
        }
        return verdicts.stream().allMatch(Verdict::passed) ? 0 : 1;
    }

    private void checkOptions() {
        if (buyers < 1 || buyers > MAX_BUYERS || seconds < 1 || seconds > MAX_SECONDS || (stock != null && stock < 1)) {
            throw new Failure("--buyers must be from 1 to %d, --seconds from 1 to %d, and --stock at least 1"
                    .formatted(MAX_BUYERS, MAX_SECONDS));
        }
        if (copyOf != null && cluster) {
            throw new Failure("--cluster is for a scratch stack, so it does not go with --copy-of");
        }
        if (copyOf == null
                && Stream.of("--url", "--key", "--dir", "--public-url")
                        .anyMatch(spec.commandLine().getParseResult()::hasMatchedOption)) {
            throw new Failure("to rehearse on a deployment, name the sale to copy with --copy-of");
        }
        if (publicUrl != null && !publicUrl.matches("https?://([a-zA-Z0-9.-]+|\\[[0-9a-fA-F:]+])(:\\d+)?/?")) {
            throw new Failure("--public-url must look like https://host or http://host:port");
        }
    }

    private List<Scenario> scenarios() {
        List<Scenario> named = Stream.of(Scenario.values())
                .filter(each -> name.equals("all") || name.equals(each.toString()))
                .toList();
        if (named.isEmpty()) {
            throw new Failure("the scenario must be all, or one of " + List.of(Scenario.values()));
        }
        List<Scenario> allowed = named.stream()
                .filter(each -> copyOf == null || !each.needsScratchStack())
                .toList();
        String reason = "grabs runs only on a scratch stack, since real couriers would see its jobs";
        if (allowed.isEmpty()) {
            throw new Failure(reason);
        } else if (!allowed.equals(named)) {
            System.err.println("Left out: " + reason + ".");
        }
        return allowed;
    }

    private Target startScratchStack() throws IOException {
        Stack stack = Stack.scratch(cluster, false);
        stack.discardOnExit();
        StackFile running = stack.up(System.err::println);
        return new Target(running.publicUrl(), running.adminUrl(), running.adminKey(), running.tokenSecret(), true);
    }

    private Target findDeployment() {
        Operator operator = deployment.operator();
        Optional<StackFile> local = deployment.localStack();
        String url =
                requireNonNullElse(publicUrl, local.map(StackFile::publicUrl).orElse(""));
        String secret = local.map(StackFile::tokenSecret)
                .orElse(requireNonNullElse(System.getenv("FLASHGATE_TOKEN_SECRET"), ""));
        if (url.isEmpty() || secret.isEmpty()) {
            throw new Failure("--url needs --public-url, and the token secret in FLASHGATE_TOKEN_SECRET");
        }
        return new Target(url.replaceAll("/$", ""), operator.url(), operator.key(), secret, false);
    }
}
