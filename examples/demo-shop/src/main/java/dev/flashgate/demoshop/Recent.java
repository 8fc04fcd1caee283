package dev.flashgate.demoshop;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Stands in for a table in a real shop's database. It keeps only the newest rows, and only until the shop stops. */
final class Recent<T> {
    private static final int MAX_ROWS = 10_000;

    private final LinkedHashMap<String, T> rows = new LinkedHashMap<>();

    /** Does nothing if the id is known. */
    synchronized void addOnce(String id, Supplier<T> row) {
        rows.computeIfAbsent(id, _ -> row.get());
        if (rows.size() > MAX_ROWS) {
            rows.pollFirstEntry();
        }
    }

    synchronized Optional<T> find(String id) {
        return Optional.ofNullable(rows.get(id));
    }

    synchronized List<T> newestFirst() {
        return List.copyOf(rows.sequencedValues().reversed());
    }
}
