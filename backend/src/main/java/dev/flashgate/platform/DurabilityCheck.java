package dev.flashgate.platform;

import org.flywaydb.core.Flyway;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stops start-up on a MySQL that could forget a commit in a power cut, since buyers are told of commits. */
@Component
class DurabilityCheck implements FlywayMigrationStrategy {
    @Override
    public void migrate(Flyway flyway) {
        boolean durable = JdbcClient.create(flyway.getConfiguration().getDataSource())
                .sql("SELECT @@innodb_flush_log_at_trx_commit = 1 AND (NOT @@log_bin OR @@sync_binlog = 1)")
                .query(Boolean.class)
                .single();
        if (!durable) {
            throw new IllegalStateException(
                    "MySQL does not sync each commit: set innodb_flush_log_at_trx_commit and sync_binlog to 1");
        }
        flyway.migrate();
    }
}
