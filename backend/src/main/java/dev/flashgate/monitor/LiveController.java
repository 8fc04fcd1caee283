package dev.flashgate.monitor;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Sales;
import dev.flashgate.traffic.Timeline;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import redis.clients.jedis.exceptions.JedisException;

/** What the console shows each second. It goes on without the charts while Redis is away. */
@RestController
class LiveController {
    record View(
            Instant serverTime,
            @JsonUnwrapped Vitals.Reading now,
            boolean redisUp,
            List<Replicas.Health> replicas,
            List<Timeline.Second> seconds) {}

    private final Sales sales;
    private final Vitals vitals;
    private final Timeline timeline;
    private final Replicas replicas;

    LiveController(Sales sales, Vitals vitals, Timeline timeline, Replicas replicas) {
        this.sales = sales;
        this.vitals = vitals;
        this.timeline = timeline;
        this.replicas = replicas;
    }

    @GetMapping("/admin/sales/{id}/live")
    View live(@PathVariable String id, @RequestParam(defaultValue = "0") int since) {
        SaleRef sale = sales.require(id);
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        try {
            return new View(now, vitals.read(sale, true), true, replicas.health(), timeline.since(sale, since));
        } catch (JedisException e) {
            Faults.log("read the live view", e);
            return new View(now, vitals.read(sale, false), false, replicas.health(), List.of());
        }
    }
}
