package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Table;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "drill", description = "Sell on a scratch stack while injecting faults. Exits with 1 on any breach.")
public final class DrillCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Option(names = "--cluster", description = "Use the cluster layout, and also lose masters and replicas.")
    boolean cluster;

    @Option(names = "--seed", defaultValue = "1", description = "The first seed (${DEFAULT-VALUE}).")
    long seed;

    @Option(names = "--seeds", defaultValue = "1", description = "How many seeds to run (${DEFAULT-VALUE}).")
    int seeds;

    @Option(names = "--fault", split = ",", paramLabel = "FAULT", description = "Only these: ${COMPLETION-CANDIDATES}.")
    Set<Fault> faults = EnumSet.noneOf(Fault.class);

    @Option(names = "--work", split = ",", paramLabel = "WORK", description = "Only these: ${COMPLETION-CANDIDATES}.")
    Set<Work> works = EnumSet.noneOf(Work.class);

    private boolean failed;

    @Override
    public Integer call() throws IOException {
        if (seeds < 1 || (!cluster && faults.stream().anyMatch(Fault::needsCluster))) {
            throw new Failure("--seeds must be at least 1, and the LOSE faults need --cluster");
        }
        List<Fault> chosen = new ArrayList<>(Stream.of(Fault.values())
                .filter(fault -> faults.isEmpty() ? cluster || !fault.needsCluster() : faults.contains(fault))
                .toList());
        if (OwnNetwork.isEntered()) {
            OwnNetwork.prepare();
        } else if (chosen.contains(Fault.LOSE_CUT_OFF_MYSQL_MASTER)) {
            OptionalInt status =
                    OwnNetwork.rerun(spec.root().commandLine().getParseResult().originalArgs());
            if (status.isPresent()) {
                return status.getAsInt();
            }
            System.err.println("Skipping " + Fault.LOSE_CUT_OFF_MYSQL_MASTER
                    + ": it needs iproute2, and the right to make a network namespace");
            chosen.remove(Fault.LOSE_CUT_OFF_MYSQL_MASTER);
        }
        var results = new LinkedHashMap<String, Trial.Result>();
        List<Fault> onAnyDisk =
                chosen.stream().filter(fault -> fault != Fault.FILL_DISK).toList();
        if (!onAnyDisk.isEmpty()) {
            Stack stack = Stack.scratch(cluster, false);
            stack.discardOnExit();
            runTrials(stack, onAnyDisk, results);
        }
        Optional<Stack> onSmallDisk = chosen.contains(Fault.FILL_DISK) ? SmallDisk.mount(cluster) : Optional.empty();
        if (onSmallDisk.isPresent()) {
            runTrials(onSmallDisk.get(), List.of(Fault.FILL_DISK), results);
        }
        var rows = new ArrayList<>(List.of(List.of(
                "Fault",
                "told won",
                "lost",
                "oversold",
                "doubled",
                "stranded",
                "unfair",
                "audit",
                "most seconds to recover")));
        results.forEach((fault, result) -> rows.add(row(fault, result)));
        System.out.println(Table.of(rows));
        return failed ? 1 : 0;
    }

    private void runTrials(Stack stack, List<Fault> chosen, Map<String, Trial.Result> results) throws IOException {
        stack.up(System.err::println);
        for (long each = seed; each < seed + seeds; each++) {
            for (Work work : works.isEmpty() ? EnumSet.allOf(Work.class) : works) {
                for (Fault fault : chosen) {
                    if (!fault.suits(work)) {
                        continue;
                    }
                    String name = fault + (work == Work.SALE ? "" : " in " + work);
                    Trial.Result result = new Trial(stack, work, fault, each).run();
                    System.err.println("Seed " + each + ": " + String.join("  ", row(name, result)));
                    results.merge(name, result, Trial.Result::plus);
                    failed |= result.breaches() > 0 || result.recovery().compareTo(fault.maxRecovery(cluster)) > 0;
                }
            }
        }
        stack.discard();
    }

    private static List<String> row(String fault, Trial.Result result) {
        return Stream.of(
                        fault,
                        result.toldWon(),
                        result.lost(),
                        result.oversold(),
                        result.doubled(),
                        result.stranded(),
                        result.unfair(),
                        result.auditOk() ? "ok" : "FAILED",
                        "%.1f".formatted(result.recovery().toMillis() / 1000.0))
                .map(String::valueOf)
                .toList();
    }
}
