package dev.flashgate.mirror;

import static java.util.Objects.requireNonNull;

import dev.flashgate.ledger.Head;
import dev.flashgate.ledger.SaleRef;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Which sales a check that runs four times a second looks at. With many, those that lie still take turns. */
final class Rota {
    private static final int ALWAYS = 30;
    /** Every 2 s, which leaves time to mend one within P5's 10 s. */
    static final int TURNS = 8;

    private record Seen(long seq, long changedInRound) {}

    private Map<SaleRef, Seen> seen = Map.of();
    private long round;

    /** Those that changed most recently or have just come to rest, and a share of the others. Each commit checks its own sale. */
    List<Head> due(List<Head> live) {
        round++;
        Map<SaleRef, Seen> now = HashMap.newHashMap(live.size());
        for (Head head : live) {
            Seen before = seen.get(head.sale());
            now.put(head.sale(), before != null && before.seq == head.seq() ? before : new Seen(head.seq(), round));
        }
        seen = now;
        ToLongFunction<Head> changedIn = head -> requireNonNull(now.get(head.sale())).changedInRound;
        List<Head> newestFirst = live.stream()
                .sorted(Comparator.comparingLong(changedIn)
                        .thenComparingInt(Head::saleNo)
                        .reversed())
                .toList();
        return IntStream.range(0, live.size())
                .filter(place -> place < ALWAYS
                        || changedIn.applyAsLong(newestFirst.get(place)) == round - 1
                        || (newestFirst.get(place).saleNo() + round) % TURNS == 0)
                .mapToObj(newestFirst::get)
                .toList();
    }
}
