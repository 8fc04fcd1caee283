package dev.flashgate.cli.bench;

import dev.flashgate.cli.api.Operator;
import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.stack.Daemon;
import dev.flashgate.cli.stack.Stack;
import dev.flashgate.cli.stack.StackFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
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

    @Override
    public Integer call() throws IOException {
        if (rounds < 1 || seconds < 1 || connections < 1) {
            throw new Failure("--rounds, --seconds and --connections must be at least 1");
        }
        Stack stack = Stack.scratch(false, false);
        var plain = new PlainNginx(stack.layout().sparePort());
        var yardstick = new Daemon(plain, stack.folder());
        stack.discardOnExit(yardstick);
        StackFile addresses = stack.up(System.err::println);
        yardstick.launch();
        yardstick.awaitReady();

        var scores = new Scores();
        var work = new Workloads(stack, addresses, plain, new Wrk(connections, seconds), scores);
        Duration expiry = measure(work);
        System.out.printf(
                "%n%d cores, wrk with 1 thread and %d connections, medians of %d s runs%n",
                Runtime.getRuntime().availableProcessors(), connections, seconds);
        System.out.println(scores.table());
        System.out.printf(
                "100,000 holds that fell due together were back on sale after %.1f s%n", expiry.toMillis() / 1000.0);

        var broken = work.sales().stream()
                .filter(sale -> !addresses
                        .operator()
                        .get(Operator.path("sales", sale, "audit"))
                        .path("ok")
                        .asBoolean())
                .toList();
        System.out.println(
                broken.isEmpty()
                        ? "Audit: every promise kept in all " + work.sales().size() + " sales"
                        : "Audit: FAILED for " + broken);
        return broken.isEmpty() ? 0 : 1;
    }

    /** The kinds of work take turns, so that a slow spell of the machine hits them all. */
    private Duration measure(Workloads work) throws IOException {
        System.err.println("Signing buyers' tokens ...");
        Path buyers = work.signBuyers();
        work.plainNginx(buyers);
        work.wins("Wins stored, first sale after start-up", buyers);
        String soldOut = work.sellOut();
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            String sale = work.wins("Wins stored in MySQL", buyers);
            work.refusals(soldOut, buyers);
            work.repeatBuyers(sale);
            work.statusPolls(sale, buyers);
            work.payments(sale);
        }
        System.err.println("Expiring 100,000 holds ...");
        return work.massExpiry(buyers);
    }
}
