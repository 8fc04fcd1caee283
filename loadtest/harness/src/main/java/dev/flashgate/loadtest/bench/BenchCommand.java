package dev.flashgate.loadtest.bench;

import dev.flashgate.base.Failure;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = "Measure a scratch stack with default settings against plain Nginx, and audit it.")
public final class BenchCommand implements Callable<Integer> {
    @Option(
            names = "--rounds",
            defaultValue = "3",
            description = "Runs of each kind of work; the median counts (${DEFAULT-VALUE}).")
    int rounds;

    @Option(names = "--seconds", defaultValue = "5", description = "The length of one run (${DEFAULT-VALUE}).")
    int seconds;

    @Option(names = "--connections", defaultValue = "256", description = "wrk's open connections (${DEFAULT-VALUE}).")
    int connections;

    @Option(names = "--large", description = "Instead, sell to a million buyers, and time what comes after.")
    boolean large;

    @Option(names = "--hard", description = "Instead, time wins with long tokens, 100 sales and a mass expiry.")
    boolean hard;

    @Option(names = "--journey", description = "Instead, time every step around the click, and whole journeys.")
    boolean journey;

    @Option(names = "--many", description = "Instead, time wins and refusals over 100 sales at once.")
    boolean many;

    @Option(
            names = "--arrivals",
            description = "Instead, time refusals on new connections, TLS and HTTP/2. It needs h2load.")
    boolean arrivals;

    @Option(names = "--items", description = "Instead, compare sales with sizes and baskets to one without.")
    boolean items;

    @Option(names = "--storefront", description = "Instead, time CORS, products, collections and token exchanges.")
    boolean storefront;

    @Option(names = "--line", description = "Instead, time joining a line and waiting in it, requires and blocks.")
    boolean line;

    @Option(
            names = "--long-line",
            arity = "0..1",
            fallbackValue = "1000000",
            paramLabel = "BUYERS",
            description = "Instead, time the opening of a line of so many (${FALLBACK-VALUE}), on a heap of 512 MB.")
    @Nullable
    Integer longLine;

    @Option(names = "--pace", description = "Instead, count a paced line's admissions for a minute.")
    boolean pace;

    @Option(names = "--cluster", description = "Use the cluster layout.")
    boolean cluster;

    @Override
    public Integer call() throws IOException, NoSuchAlgorithmException {
        if (rounds < 1 || seconds < 1 || connections < 1 || (longLine != null && longLine < 1)) {
            throw new Failure("--rounds, --seconds, --connections and --long-line must be at least 1");
        }
        if (Collections.frequency(
                                List.of(
                                        large,
                                        hard,
                                        journey,
                                        many,
                                        arrivals,
                                        items,
                                        storefront,
                                        line,
                                        longLine != null,
                                        pace),
                                true)
                        > 1
                || (large && cluster)) {
            throw new Failure("choose one kind of work; --large does not go with --cluster");
        }
        try (var provider = new IdentityProvider()) {
            var settings = new ArrayList<>(List.of(provider.settingLines()));
            if (longLine != null) {
                settings.add("flashgate.backend.jvm-options=" + AdmissionWork.SMALL_HEAP);
            }
            run(Stack.scratch(cluster, false, settings.toArray(String[]::new)), provider);
        }
        return 0;
    }

    private void run(Stack stack, IdentityProvider provider) throws IOException {
        var plain = new PlainNginx(stack.layout().sparePort(), List.of());
        var yardstick = new Daemon(plain, stack.folder());
        stack.discardOnExit(yardstick);
        StackFile addresses = stack.up(System.err::println);
        yardstick.launch();
        yardstick.awaitReady();

        var rig = new Rig(stack, addresses, plain);

        System.err.println("Signing buyers' tokens ...");
        var wrk = new Wrk(connections, seconds);
        String figures;
        try (var _ = rig.watch()) {
            if (large) {
                figures = new LargeWork(rig, wrk).run();
            } else if (journey) {
                figures = new JourneyWork(rig, wrk).run(rounds);
            } else if (many) {
                figures = new ManySalesWork(rig, wrk).run(rounds);
            } else if (arrivals) {
                figures = new ArrivalWork(rig, wrk).run(rounds);
            } else if (hard) {
                figures = new Variations(rig, wrk).run();
            } else if (line) {
                figures = new LineWork(rig, wrk).run(rounds) + "\n\n" + measureBars(rig, wrk, provider);
            } else if (longLine != null) {
                figures = new AdmissionWork(rig, wrk).opening(longLine);
            } else if (pace) {
                figures = new AdmissionWork(rig, wrk).pace();
            } else if (storefront) {
                figures = new StorefrontWork(rig, wrk, provider).run(rounds);
            } else {
                figures = items ? new ItemWork(rig, wrk).run(rounds) : measure(rig, wrk);
            }
        }
        System.out.printf(
                "%n%d cores, wrk with 1 thread and %d connections%n%s%n",
                Runtime.getRuntime().availableProcessors(), connections, figures);
        System.out.println(rig.audit());
    }

    private String measureBars(Rig rig, Wrk wrk, IdentityProvider provider) throws IOException {
        Stack twin = Stack.scratch(cluster, false, provider.settingLines());
        twin.discardOnExit();
        var barred = new Rig(twin, twin.up(System.err::println), rig.plain);
        try (var _ = barred.watch()) {
            return new BarWork(rig, barred, wrk).run(rounds);
        }
    }

    /** The kinds of work take turns, so that a slow spell of the machine hits them all. */
    private String measure(Rig rig, Wrk wrk) throws IOException {
        var scores = new Scores();
        var work = new Workloads(rig, wrk, scores);
        work.plainNginx();
        work.wins("Wins stored, first sale after start-up");
        String soldOut = work.sellOut();
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            String sale = work.wins("Wins stored in MySQL");
            work.entries(Workloads.ENTRIES);
            work.refusals(soldOut);
            work.repeatBuyers(sale);
            work.statusPolls(sale);
            work.payments(sale);
            work.loneBuyer();
        }
        work.winsWithoutBatches();
        System.err.println("Expiring 100,000 holds ...");
        return "%s%n100,000 holds that fell due together were back on sale after %.1f s"
                .formatted(
                        scores.table(),
                        work.awaitExpiry(work.takeExpiringHolds()).toMillis() / 1000.0);
    }
}
