package dev.flashgate.webhook;

import static java.util.Objects.requireNonNullElseGet;

import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Position;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Puts an entry's time into event ids and feed cursors. After a backup is restored, the ledger uses numbers again that a
 * shop has already seen, and only the time tells the new entries from the lost ones.
 */
@Component
class Stamps {
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,18})-(\\d{1,4})(?:-(\\d{1,14}))?");

    @Mapper
    interface Table {
        @Select("SELECT since FROM event_stamps")
        Instant since();
    }

    /** @param rewound whether events that the cursor had passed are no longer there */
    record Resumption(Position from, boolean rewound) {}

    private final Ledger ledger;
    private final Table table;
    private volatile @Nullable Instant since;

    Stamps(Table table, Ledger ledger) {
        this.ledger = ledger;
        this.table = table;
    }

    String eventId(String orderId, Entry entry, int line) {
        String id = "evt_" + orderId + "_" + entry.seq() + "_" + line;
        return entry.at().isBefore(since())
                ? id
                : id + "_" + Long.toString(entry.at().toEpochMilli(), Character.MAX_RADIX);
    }

    String cursor(SaleRef sale, Position next) {
        Instant passed = ledger.madeAt(sale, lastTouched(next)).orElse(Instant.EPOCH);
        return next.seq() + "-" + next.line() + "-" + passed.toEpochMilli();
    }

    Resumption resume(SaleRef sale, String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        if (!parts.matches()) {
            throw Problem.invalid("after", Flaw.NOT_A_CURSOR);
        }
        var saved = new Position(Math.max(1, Long.parseLong(parts.group(1))), Integer.parseInt(parts.group(2)));
        Instant passed = parts.group(3) == null ? since() : Instant.ofEpochMilli(Long.parseLong(parts.group(3)));
        long shared = ledger.lastMadeBy(sale, lastTouched(saved), passed);
        return shared == lastTouched(saved)
                ? new Resumption(saved, false)
                : new Resumption(new Position(shared + 1, 0), true);
    }

    private Instant since() {
        Instant known = requireNonNullElseGet(since, table::since);
        since = known;
        return known;
    }

    private static long lastTouched(Position next) {
        return next.line() > 0 ? next.seq() : next.seq() - 1;
    }
}
