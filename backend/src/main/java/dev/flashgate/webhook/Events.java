package dev.flashgate.webhook;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Position;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Json;
import dev.flashgate.sale.Goods;
import dev.flashgate.sale.Listing;
import dev.flashgate.sale.Sales;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Turns a sale's ledger into the events that a shop sees. */
@Component
class Events {
    /** @param next where to go on after this event */
    record Event(String id, String type, Instant timestamp, Map<String, Object> data, Position next) {
        Map<String, Object> body() {
            var body = new LinkedHashMap<String, Object>();
            body.put("type", type);
            body.put("timestamp", timestamp);
            body.put("data", data);
            return body;
        }
    }

    record Page(List<Event> events, Position next) {}

    static final Set<Kind> TOLD = EnumSet.of(
            Kind.HELD,
            Kind.GRANTED,
            Kind.CONFIRMED,
            Kind.EXPIRED,
            Kind.CANCELLED,
            Kind.REFUNDED,
            Kind.REFUND_DUE,
            Kind.JOB_TAKEN,
            Kind.JOB_RELEASED,
            Kind.JOB_DELIVERED,
            Kind.JOB_WITHDRAWN);

    private final Ledger ledger;
    private final Stamps stamps;

    private final Sales sales;

    Events(Ledger ledger, Stamps stamps, Sales sales) {
        this.sales = sales;
        this.ledger = ledger;
        this.stamps = stamps;
    }

    Page read(SaleRef sale, Position from, int limit) {
        long head = ledger.head(sale);
        List<Entry> entries = ledger.read(sale, from.seq(), TOLD, from.line() + limit);
        if (entries.isEmpty()) {
            return new Page(List.of(), new Position(Math.max(from.seq(), head + 1), 0));
        }
        Listing listing = sales.listing(sale);
        var events = new ArrayList<Event>();
        for (Entry entry : entries) {
            Change.Payload payload = entry.parsed();
            for (int line = entry.seq() == from.seq() ? from.line() : 0;
                    line < entry.size() && events.size() < limit;
                    line++) {
                events.add(event(sale, listing, entry, payload, line));
            }
        }
        return new Page(
                events, events.isEmpty() ? new Position(entries.getLast().seq() + 1, 0) : events.getLast().next);
    }

    private Event event(SaleRef sale, Listing listing, Entry entry, Change.Payload payload, int line) {
        String orderId = payload.orders().get(line).toString();
        String state = Json.name(entry.kind() == Kind.GRANTED ? Kind.CONFIRMED : entry.kind());
        var data = new LinkedHashMap<String, Object>();
        data.put("orderId", orderId);
        data.put("saleId", sale.id());
        data.put("userId", payload.buyers().get(line));
        data.put("state", state);
        Goods goods = sales.catalog(sale).goods(payload.basket(line).wish());
        data.put("quantity", goods.quantity());
        if (goods.items() != null) {
            data.put("items", goods.items());
        }
        data.put("price", goods.price());
        Optional.ofNullable(listing.sku()).ifPresent(sku -> data.put("sku", sku));
        Optional.ofNullable(listing.metadataMap()).ifPresent(metadata -> data.put("metadata", metadata));
        if (!payload.details().isEmpty()) {
            data.putAll(payload.details().get(line));
        }
        return new Event(
                stamps.eventId(orderId, entry, line),
                entry.kind() == Kind.REFUND_DUE
                        ? "payment.refund_due"
                        : state.startsWith("job_") ? state.replace("job_", "delivery.") : "order." + state,
                entry.at(),
                data,
                line + 1 < entry.size() ? new Position(entry.seq(), line + 1) : new Position(entry.seq() + 1, 0));
    }
}
