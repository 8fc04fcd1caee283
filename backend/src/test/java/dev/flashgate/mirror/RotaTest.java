package dev.flashgate.mirror;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.ledger.Head;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RotaTest {
    @Test
    void manyBusySalesTakeTurnsAndEachIsDueOnceItRests() {
        var rota = new Rota();
        IntFunction<List<Head>> allAt = seq -> IntStream.range(0, 200)
                .mapToObj(n -> new Head(n, "s" + n, seq, 0, 0, 0))
                .toList();
        for (int seq = 1; seq < 5; seq++) {
            assertThat(rota.due(allAt.apply(seq))).hasSizeLessThan(60);
        }
        assertThat(rota.due(allAt.apply(4))).hasSize(200);
    }

    @Test
    void aChangedSaleIsDueAtOnceAndAStillOneWithinEightRounds() {
        var random = new Random(8);
        var rota = new Rota();
        long[] seqs = new long[500];
        int[] lastDue = new int[seqs.length];
        for (int round = 0; round < 100; round++) {
            int changed = random.nextInt(seqs.length);
            seqs[changed]++;
            List<Head> due = rota.due(IntStream.range(0, seqs.length)
                    .mapToObj(n -> new Head(n, "s" + n, seqs[n], 0, 0, 0))
                    .toList());

            assertThat(due).map(Head::saleNo).hasSizeLessThan(round < 2 ? 501 : 100);
            if (round > 0) { // in the first, all count as changed
                assertThat(due).map(Head::saleNo).contains(changed);
            }
            for (Head head : due) {
                lastDue[head.saleNo()] = round;
            }
            assertThat(IntStream.of(lastDue).min().orElseThrow()).isGreaterThan(round - 8);
        }
    }
}
