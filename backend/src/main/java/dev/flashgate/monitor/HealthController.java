package dev.flashgate.monitor;

import static java.util.Objects.requireNonNull;

import dev.flashgate.outage.DiskSpace;
import dev.flashgate.platform.RedisLocks;
import dev.flashgate.platform.Transactions;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Whether this backend runs, and whether it can sell. It tries a write, since a full or demoted store still answers reads. */
@RestController
class HealthController {
    private static final Map<String, Boolean> OK = Map.of("ok", true);
    private static final String WRITE =
            "INSERT INTO health_checks VALUES (1, NOW(6)) ON DUPLICATE KEY UPDATE checked_at = NOW(6)";

    private final Transactions transactions;
    private final JdbcClient mysql;
    private final RedisLocks locks;
    private final DiskSpace disk;
    private CompletableFuture<Void> latest = CompletableFuture.completedFuture(null);

    HealthController(Transactions transactions, JdbcClient mysql, RedisLocks locks, DiskSpace disk) {
        this.transactions = transactions;
        this.mysql = mysql;
        this.locks = locks;
        this.disk = disk;
    }

    @GetMapping("/healthz")
    Map<String, Boolean> alive() {
        return OK;
    }

    @GetMapping({"/readyz", "/admin/health"})
    Map<String, Boolean> ready() throws Throwable {
        try {
            check().join();
        } catch (CompletionException e) {
            throw requireNonNull(e.getCause());
        }
        return OK;
    }

    /** Callers share the check under way: it needs no key, and must not become a load. */
    private synchronized CompletableFuture<Void> check() {
        if (latest.isDone()) {
            latest = CompletableFuture.runAsync(
                    () -> {
                        askMysql();
                        askRedis();
                    },
                    Thread::startVirtualThread);
        }
        return latest;
    }

    void askMysql() {
        disk.requireRoom();
        transactions.call(() -> mysql.sql(WRITE).update());
    }

    /** A lock is a write that Redis takes whenever it would take a claim, also when its memory is full. */
    void askRedis() {
        locks.tryWith("health", () -> true);
    }
}
