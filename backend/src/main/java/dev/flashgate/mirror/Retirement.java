package dev.flashgate.mirror;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Settings;
import dev.flashgate.sale.Sales;
import java.time.Duration;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

/** Removes a finished sale's keys from Redis. From then on its winners are looked up in MySQL. */
@Component
class Retirement {
    private final UnifiedJedis redis;
    private final Sales sales;

    Retirement(UnifiedJedis redis, Sales sales, Settings settings, Chores chores) {
        this.redis = redis;
        this.sales = sales;
        chores.addEvery(
                Duration.ofSeconds(2),
                "retire finished sales",
                () -> sales.finishedFor(settings.keepFinishedSales())
                        .forEach(sale -> retire(sale, settings.keepFinishedSales())));
    }

    /** Removing first survives a crash in between; removing again undoes a rebuild in between. */
    private void retire(SaleRef sale, Duration kept) {
        String[] keys =
                SaleKeys.of(sale).with(sales.catalog(sale).itemNumbers()).toArray(String[]::new);
        redis.unlink(keys);
        sales.retireIfFinishedFor(kept, sale);
        redis.unlink(keys);
    }
}
