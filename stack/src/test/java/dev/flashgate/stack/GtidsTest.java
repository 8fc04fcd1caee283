package dev.flashgate.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GtidsTest {
    private static String written(String source, BitSet numbers) {
        var text = new StringBuilder(source);
        for (int first = numbers.nextSetBit(0); first >= 0; first = numbers.nextSetBit(numbers.nextClearBit(first))) {
            int last = numbers.nextClearBit(first) - 1;
            text.append(':').append(first + 1).append(last > first ? "-" + (last + 1) : "");
        }
        return numbers.isEmpty() ? "" : text.toString();
    }

    @Test
    void containsWhatItsPartsContainBetweenThem() {
        var random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            List<Long> bits = random.longs(3, 0, 256).boxed().toList();
            List<String> sets = bits.stream()
                    .map(each -> written("a", BitSet.valueOf(new long[] {each})))
                    .toList();
            Gtids union = Gtids.parse(sets.get(0) + ",\nb:1-9,a:tag:1-9," + sets.get(1));
            assertThat(union.containsAll(Gtids.parse(sets.get(2))))
                    .as("%s", sets)
                    .isEqualTo((bits.get(2) & ~(bits.get(0) | bits.get(1))) == 0);
        }
    }
}
