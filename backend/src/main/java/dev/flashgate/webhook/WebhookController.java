package dev.flashgate.webhook;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.Paging;
import dev.flashgate.web.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The event feed, and the operator's view of failed deliveries. */
@RestController
@RequestMapping("/admin/sales/{id}")
class WebhookController {
    private static final int REPLAY_CHUNK = 2000;

    record Feed(
            List<Map<String, Object>> events,
            String next,
            @Nullable Boolean rewound) {}

    private final Events events;
    private final RetryMapper retries;
    private final Sales sales;
    private final OperatorLog log;

    private final Replicas replicas;
    private final Stamps stamps;

    WebhookController(
            Events events, RetryMapper retries, Sales sales, OperatorLog log, Replicas replicas, Stamps stamps) {
        this.replicas = replicas;
        this.events = events;
        this.retries = retries;
        this.sales = sales;
        this.log = log;
        this.stamps = stamps;
    }

    @GetMapping("/events")
    Feed feed(
            @PathVariable String id,
            @RequestParam(defaultValue = "1-0") String after,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        SaleRef sale = sales.require(id);
        return replicas.read(() -> feed(sale, stamps.resume(sale, after), Paging.checked(limit)));
    }

    private Feed feed(SaleRef sale, Stamps.Resumption place, int limit) {
        Events.Page page = events.read(sale, place.from(), limit);
        var bodies = new ArrayList<Map<String, Object>>();
        for (Events.Event event : page.events()) {
            bodies.add(event.body());
            bodies.getLast().put("id", event.id());
        }
        return new Feed(bodies, stamps.cursor(sale, page.next()), place.rewound() ? true : null);
    }

    @GetMapping("/webhooks/failed")
    List<RetryMapper.Failure> failed(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String after,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        return replicas.read(() -> retries.failures(sales.require(id).saleNo(), after, Paging.checked(limit)));
    }

    @PostMapping("/webhooks/replay")
    Map<String, Integer> replayAll(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        log.record(sale, "replay-webhooks", Map.of());
        int replayed = 0;
        List<String> ids = retries.failedIds(sale.saleNo(), "", REPLAY_CHUNK);
        while (!ids.isEmpty()) {
            replayed += retries.replay(sale.saleNo(), Literals.texts(ids));
            ids = retries.failedIds(sale.saleNo(), ids.getLast(), REPLAY_CHUNK);
        }
        return Map.of("replayed", replayed);
    }

    @PostMapping("/webhooks/failed/{eventId}/replay")
    Map<String, Integer> replayOne(@PathVariable String id, @PathVariable String eventId) {
        SaleRef sale = sales.require(id);
        if (retries.replay(sale.saleNo(), Literals.texts(List.of(eventId))) == 0) {
            throw new Problem(404, "no_such_delivery", "No failed delivery has this id.");
        }
        log.record(sale, "replay-webhooks", Map.of("eventId", eventId));
        return Map.of("replayed", 1);
    }
}
