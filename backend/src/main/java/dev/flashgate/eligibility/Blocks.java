package dev.flashgate.eligibility;

import static java.util.stream.Collectors.toSet;

import dev.flashgate.platform.Literals;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.web.Problem;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The buyers who are barred from every sale. */
@Component
public class Blocks {
    private static final int MAX_SIZE = 100_000;
    private static final int CHUNK = 3500;

    public record Block(String buyer, Instant since) {}

    private final BlockMapper table;
    private final OperatorLog log;

    Blocks(BlockMapper table, OperatorLog log) {
        this.table = table;
        this.log = log;
    }

    public Optional<Block> find(String buyer) {
        return table.among(Literals.texts(List.of(buyer))).stream().findAny();
    }

    /** Within the caller's transaction. Doing it again changes nothing. */
    public void set(String buyer, boolean blocked) {
        if (change(Stream.of(buyer), blocked) > 0) {
            log.record(blocked ? "block" : "unblock", Map.of("buyer", buyer));
        }
    }

    /** Takes different buyers, and returns how many were not blocked yet. */
    int blockAll(List<String> buyers) {
        int added = change(buyers.stream(), true);
        log.record("block-list", Map.of("buyers", added));
        return added;
    }

    /** What {@link #blockAll} would return. */
    int preview(List<String> buyers) {
        requireRoom(buyers.size());
        int added = buyers.stream()
                .gather(Gatherers.windowFixed(CHUNK))
                .mapToInt(chunk -> notYet(true, chunk).size())
                .sum();
        requireRoom((long) table.head().size() + added);
        return added;
    }

    private int change(Stream<String> buyers, boolean blocked) {
        BlockMapper.Head head = table.lock();
        var changeNo = new AtomicLong(head.changes());
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        buyers.gather(Gatherers.windowFixed(CHUNK)).forEach(chunk -> {
            List<String> changing = notYet(blocked, chunk);
            if (blocked) {
                requireRoom(head.size() + changeNo.get() - head.changes() + changing.size());
            }
            if (!changing.isEmpty()) {
                table.put(Literals.rows(
                        changing,
                        (row, buyer) -> row.text(buyer)
                                .number(blocked ? 1 : 0)
                                .number(changeNo.incrementAndGet())
                                .instant(now)));
            }
        });
        int changed = (int) (changeNo.get() - head.changes());
        table.advance(changeNo.get(), head.size() + (blocked ? changed : -changed));
        return changed;
    }

    private List<String> notYet(boolean blocked, List<String> buyers) {
        Set<String> were =
                table.among(Literals.texts(buyers)).stream().map(Block::buyer).collect(toSet());
        return buyers.stream().filter(buyer -> were.contains(buyer) != blocked).toList();
    }

    private static void requireRoom(long size) {
        if (size > MAX_SIZE) {
            throw new Problem(
                    409, "block_list_full", "At most " + MAX_SIZE + " buyers can be blocked. Nobody was added.");
        }
    }
}
