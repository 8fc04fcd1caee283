package dev.flashgate.monitor;

import dev.flashgate.platform.Transactions;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import redis.clients.jedis.UnifiedJedis;

/** Whether this backend runs, and whether it can sell. */
@RestController
class HealthController {
    private static final Map<String, Boolean> OK = Map.of("ok", true);

    private final Transactions transactions;
    private final JdbcClient mysql;
    private final UnifiedJedis redis;

    HealthController(Transactions transactions, JdbcClient mysql, UnifiedJedis redis) {
        this.transactions = transactions;
        this.mysql = mysql;
        this.redis = redis;
    }

    @GetMapping("/healthz")
    Map<String, Boolean> alive() {
        return OK;
    }

    @GetMapping({"/readyz", "/admin/health"})
    Map<String, Boolean> ready() {
        askMysql();
        askRedis();
        return OK;
    }

    void askMysql() {
        transactions.call(() -> mysql.sql("SELECT 1").query().singleValue());
    }

    void askRedis() {
        redis.exists("fg:health");
    }
}
