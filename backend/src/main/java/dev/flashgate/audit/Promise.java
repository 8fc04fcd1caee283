package dev.flashgate.audit;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The verdict on one promise. It holds when every one of its breach counts is zero. */
record Promise(boolean ok, String promise, Map<String, Long> breaches) {
    static Promise of(String promise, Map<String, Long> breaches) {
        return new Promise(breaches.values().stream().allMatch(count -> count == 0), promise, new TreeMap<>(breaches));
    }

    /** From a query whose one row has a count for each kind of breach. */
    static Promise counted(String promise, JdbcClient.StatementSpec query) {
        var breaches = new HashMap<String, Long>();
        query.query()
                .singleRow()
                .forEach((name, count) -> breaches.put(name, ((Number) requireNonNull(count)).longValue()));
        return of(promise, breaches);
    }
}
