package dev.flashgate.platform;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/** Takes reads off the master. A replica is read only once it has all that the master had when the read began. */
@Component
public class Replicas implements AutoCloseable {
    private static final double CATCH_UP_SECONDS = 0.05;
    private static final Duration POSITION_WAIT = Duration.ofMillis(100);

    /** One replica. It has no lag while it does not answer. */
    public record Health(
            String host, boolean usable, @Nullable Long lagMillis) {}

    record Position(String gtids, long takenAtNanos) {}

    private final Database database;
    private final Transactions transactions;
    private final JdbcClient jdbc;
    private final List<Replica> servers;
    private final ReentrantLock askingMaster = new ReentrantLock();
    private Position latest = new Position("", System.nanoTime());

    Replicas(Database database, Settings settings, Transactions transactions, JdbcClient jdbc, Chores chores) {
        this.database = database;
        this.transactions = transactions;
        this.jdbc = jdbc;
        List<String> hosts = settings.mysql().hosts();
        servers = hosts.size() == 1
                ? List.of()
                : hosts.stream()
                        .map(host -> new Replica(host, database.replicaPool(host)))
                        .toList();
        chores.add("watch the replicas", hosts.size(), this::followers, replica -> {
            masterPosition().ifPresent(replica::watch);
            return false;
        });
    }

    /** Runs read-only work in one transaction: on a replica if one is current, and else on the master. */
    public <T> T read(Supplier<T> work) {
        List<Replica> usable = followers().stream().filter(Replica::isUsable).toList();
        if (usable.isEmpty()) {
            return transactions.call(work);
        }
        Replica replica = usable.get(ThreadLocalRandom.current().nextInt(usable.size()));
        return masterPosition()
                .flatMap(position -> readFrom(replica, position, work))
                .orElseGet(() -> transactions.call(work));
    }

    public List<Health> health() {
        return followers().stream()
                .map(replica -> new Health(
                        replica.host,
                        replica.isUsable(),
                        Optional.ofNullable(replica.lag())
                                .map(Duration::toMillis)
                                .orElse(null)))
                .toList();
    }

    private <T> Optional<T> readFrom(Replica replica, Position position, Supplier<T> work) {
        try {
            Optional<T> result = Database.using(
                    replica.pool,
                    () -> transactions.call(() -> Replica.reaches(jdbc, position, CATCH_UP_SECONDS)
                            ? Optional.of(work.get())
                            : Optional.<T>empty()));
            if (result.isEmpty()) {
                replica.skip();
            }
            return result;
        } catch (DataAccessException | TransactionException e) {
            replica.fail(e);
            return Optional.empty();
        }
    }

    /** Readers who wait here share the next answer, so the master gets one small query at a time. */
    private Optional<Position> masterPosition() {
        long askedAt = System.nanoTime();
        try {
            if (!askingMaster.tryLock(POSITION_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                return Optional.empty();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
        try {
            if (latest.takenAtNanos - askedAt < 0) {
                long now = System.nanoTime();
                latest = new Position(
                        transactions.call(() -> jdbc.sql("SELECT @@global.gtid_executed")
                                .query(String.class)
                                .single()),
                        now);
            }
            // Without GTIDs, every replica would look current.
            return Optional.of(latest).filter(position -> !position.gtids.isEmpty());
        } finally {
            askingMaster.unlock();
        }
    }

    private List<Replica> followers() {
        return servers.stream()
                .filter(server -> !server.host.equals(database.masterHost()))
                .toList();
    }

    @Override
    public void close() {
        servers.forEach(Replica::close);
    }
}
