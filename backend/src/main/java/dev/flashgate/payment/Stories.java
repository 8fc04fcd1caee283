package dev.flashgate.payment;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.order.Order;
import dev.flashgate.order.OrderView;
import dev.flashgate.order.OrderViews;
import dev.flashgate.order.State;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Replicas;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Relay;
import jakarta.servlet.http.HttpServlet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Takes an edge's batch of orders that the shop or an operator reads, and tells the whole story of each. */
@Component
class Stories {
    record Step(Instant at, State state) {}

    record Story(
            @JsonUnwrapped OrderView order,
            @Nullable Map<String, String> metadata,
            List<Step> history,
            List<Payment> payments) {}

    private final PaymentMapper table;
    private final OrderViews views;
    private final Replicas replicas;

    Stories(PaymentMapper table, OrderViews views, Replicas replicas) {
        this.table = table;
        this.views = views;
        this.replicas = replicas;
    }

    @Bean
    ServletRegistrationBean<HttpServlet> storiesEndpoint() {
        return Relay.at("operators/orders", String[].class, Order::parseId, this::answer);
    }

    private List<EdgeReply.Item> answer(List<Long> orderIds) {
        Map<Long, Story> stories = replicas.read(() -> read(orderIds));
        return orderIds.stream()
                .map(stories::get)
                .map(story -> story == null ? EdgeReply.Item.of(Order.notFound()) : EdgeReply.Item.of(() -> story))
                .toList();
    }

    private Map<Long, Story> read(List<Long> orderIds) {
        Map<Long, OrderViews.Shown> orders = views.find(orderIds);
        var paidFor = new HashSet<>(orderIds);
        orders.values().stream()
                .map(shown -> shown.order().replacedBy())
                .filter(Objects::nonNull)
                .forEach(paidFor::add);
        var payments = new HashMap<Long, List<Payment>>();
        for (Payment payment : table.ofOrders(Literals.numbers(paidFor))) {
            Stream.of(payment.orderId(), payment.replaces())
                    .filter(Objects::nonNull)
                    .forEach(id ->
                            payments.computeIfAbsent(id, _ -> new ArrayList<>()).add(payment));
        }
        Map<Long, Story> stories = HashMap.newHashMap(orders.size());
        orders.forEach((id, shown) -> stories.put(
                id,
                new Story(
                        shown.view(),
                        shown.sale().listing().metadataMap(),
                        historyOf(shown),
                        payments.getOrDefault(id, List.of()))));
        return stories;
    }

    private static List<Step> historyOf(OrderViews.Shown shown) {
        Order order = shown.order();
        var history = new ArrayList<Step>();
        if (shown.catalog().priceOf(order.basket()) > 0) {
            history.add(new Step(order.heldAt(), State.HELD));
        }
        if (order.confirmedAt() != null) {
            history.add(new Step(order.confirmedAt(), State.CONFIRMED));
        }
        if (order.closedAt() != null) {
            history.add(new Step(order.closedAt(), order.state()));
        }
        return history;
    }
}
