package dev.flashgate.loadtest.bench;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Joining a line, beside entering a draw, and what those who wait in it keep asking. */
final class LineWork {
    private static final String JOINS = "Places in a line stored";

    /** For each second of a run. Enough that none asks more often than the edge allows. */
    private static final int WAITING = 20_000;

    private final Rig rig;
    private final Wrk wrk;
    private final Scores scores = new Scores();
    private final Workloads work;

    LineWork(Rig rig, Wrk wrk) {
        this.rig = rig;
        this.wrk = wrk;
        work = new Workloads(rig, wrk, scores);
    }

    String run(int rounds) {
        String line = rig.createLine(1, _ -> {});
        Path waiting = fillAndOpen(line);
        work.plainNginx();
        work.entries("Draw entries, first after start-up");
        work.joins("Places in a line, first after start-up");
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            work.entries(Workloads.ENTRIES);
            work.joins(JOINS);
            work.statusPolls("Status polls of a line", line);
            // The edge counts "standing" only for what it answers itself.
            work.answers(
                    "Polls of one's place",
                    "standing",
                    waiting,
                    Rig.request("GET /api/sales/" + line + "/entries/mine"));
            work.answers("Clicks out of turn", "not_your_turn", waiting, Rig.buy(line));
        }
        return "%s%nJoining a line: %.2f of entering a draw"
                .formatted(scores.table(), scores.ratio(JOINS, Workloads.ENTRIES));
    }

    /** Returns the tokens of all but the first in line, for whom its one unit then waits. */
    private Path fillAndOpen(String line) {
        List<String> buyers = Rig.randomIds((long) WAITING * wrk.seconds()).toList();
        rig.fillLine(wrk, line, rig.tokens("joining", buyers.stream()), buyers.size());
        rig.open(line, Instant.now());
        Rig.await("nobody was admitted", () -> rig.drawField(line, "offered") == 1);
        String first = rig.firstInLine(line);
        return rig.tokens("waiting", buyers.stream().filter(buyer -> !buyer.equals(first)));
    }
}
