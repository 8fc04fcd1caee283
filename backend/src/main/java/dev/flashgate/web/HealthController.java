package dev.flashgate.web;

import dev.flashgate.platform.Transactions;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import redis.clients.jedis.UnifiedJedis;

/** Answers once the backend serves and reaches both stores. */
@RestController
class HealthController {
    private final Transactions transactions;
    private final JdbcClient mysql;
    private final UnifiedJedis redis;

    HealthController(Transactions transactions, JdbcClient mysql, UnifiedJedis redis) {
        this.transactions = transactions;
        this.mysql = mysql;
        this.redis = redis;
    }

    @GetMapping("/admin/health")
    Map<String, Boolean> health() {
        transactions.call(() -> mysql.sql("SELECT 1").query().singleValue());
        redis.exists("fg:health");
        return Map.of("ok", true);
    }
}
