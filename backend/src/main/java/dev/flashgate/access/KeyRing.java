package dev.flashgate.access;

import static java.util.stream.Collectors.toUnmodifiableMap;

import com.zaxxer.hikari.HikariDataSource;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Database;
import dev.flashgate.platform.Transactions;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** This backend's copy of the stored keys that are in force. Edges borrow it for the rest of its lease. */
@RestController
class KeyRing implements AutoCloseable {
    /** Counted from before a copy was read. So this long after a commit, every copy has it or is no longer believed. */
    static final Duration LEASE = Duration.ofMillis(1800);

    private record Copy(Map<String, Key> byDigest, long readAtNanos) {
        long millisLeft() {
            return LEASE.minusNanos(System.nanoTime() - readAtNanos).toMillis();
        }
    }

    record Loan(long millis, Map<String, Key> keys, Map<Role, List<String>> calls) {}

    private static final Map<Role, List<String>> CALLS =
            Arrays.stream(Role.values()).collect(toUnmodifiableMap(role -> role, Calls::of));

    private final KeyMapper table;
    private final Transactions transactions;
    /** A connection of its own, since a rush of claims must not make the lease run out. */
    private final HikariDataSource pool;

    private volatile Copy copy = new Copy(Map.of(), System.nanoTime() - LEASE.toNanos());

    KeyRing(KeyMapper table, Transactions transactions, Database database, Chores chores) {
        this.table = table;
        this.transactions = transactions;
        pool = database.pool("keys", 1, Database.Patience.REPLICA);
        chores.add("read the keys", this::read);
    }

    /** Past the lease a key may have been made or revoked unseen, so it is neither taken nor called wrong. */
    Optional<Key> find(String secret) {
        if (!secret.startsWith(Key.PREFIX)) {
            return Optional.empty();
        }
        Copy known = copy;
        if (known.millisLeft() <= 0) {
            throw new Problem(503, "busy", "Keys cannot be checked without MySQL. Send the same request again.");
        }
        return Optional.ofNullable(known.byDigest.get(Key.digestOf(secret)));
    }

    @PostMapping("/internal/keys")
    void lend(HttpServletResponse response) throws IOException {
        Copy known = copy;
        EdgeReply.send(response, new Loan(known.millisLeft(), known.byDigest, CALLS));
    }

    private void read() {
        long start = System.nanoTime();
        Map<String, Key> keys = Database.using(pool, () -> transactions.call(table::live)).stream()
                .collect(toUnmodifiableMap(KeyMapper.Live::digest, row -> new Key(row.name(), row.role())));
        copy = new Copy(keys, start);
    }

    @Override
    public void close() {
        pool.close();
    }
}
