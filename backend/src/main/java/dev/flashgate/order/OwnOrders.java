package dev.flashgate.order;

import dev.flashgate.platform.Replicas;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Relay;
import jakarta.servlet.http.HttpServlet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Takes an edge's batch of buyers who read an order of their own. */
@Component
class OwnOrders {
    /** It names either the order, or the sale in which the buyer's newest one is wanted. */
    record Request(
            String buyer,
            @Nullable String orderId,
            @Nullable String saleId) {}

    private record Question(
            String buyer, long orderId, @Nullable String saleId) {}

    private final Orders orders;
    private final OrderViews views;
    private final Sales sales;
    private final Replicas replicas;
    private final Transactions transactions;

    OwnOrders(Orders orders, OrderViews views, Sales sales, Replicas replicas, Transactions transactions) {
        this.orders = orders;
        this.views = views;
        this.sales = sales;
        this.replicas = replicas;
        this.transactions = transactions;
    }

    @Bean
    ServletRegistrationBean<HttpServlet> ownOrdersEndpoint() {
        return Relay.at("buyers/orders", Request[].class, OwnOrders::parse, this::answer);
    }

    private static Question parse(Request request) {
        return new Question(
                request.buyer, request.orderId == null ? 0 : Order.parseId(request.orderId), request.saleId);
    }

    private List<EdgeReply.Item> answer(List<Question> questions) {
        Map<Question, OrderView> found = replicas.read(() -> find(questions));
        // A win can be told an instant before the master counts its commit as executed, so it has the last word on a
        // miss.
        List<Question> missed = questions.stream()
                .filter(question -> !found.containsKey(question))
                .toList();
        if (!missed.isEmpty()) {
            found.putAll(transactions.call(() -> find(missed)));
        }
        return questions.stream()
                .map(found::get)
                .map(view -> view == null ? EdgeReply.Item.of(Order.notFound()) : EdgeReply.Item.of(() -> view))
                .toList();
    }

    /** Another buyer's order looks like one that does not exist. */
    private Map<Question, OrderView> find(List<Question> questions) {
        Map<Question, Long> ids = HashMap.newHashMap(questions.size());
        var buyersBySale = new HashMap<String, List<String>>();
        for (Question question : questions) {
            if (question.saleId == null) {
                ids.put(question, question.orderId);
            } else {
                buyersBySale
                        .computeIfAbsent(question.saleId, _ -> new ArrayList<>())
                        .add(question.buyer);
            }
        }
        buyersBySale.forEach((saleId, buyers) -> sales.find(saleId)
                .map(sale -> orders.newestOf(sale, buyers))
                .orElse(Map.of())
                .forEach((buyer, orderId) -> ids.put(new Question(buyer, 0, saleId), orderId)));

        Map<Long, OrderViews.Shown> shown = views.find(ids.values());
        Map<Question, OrderView> found = HashMap.newHashMap(ids.size());
        ids.forEach((question, orderId) -> {
            OrderViews.Shown order = shown.get(orderId);
            if (order != null && order.order().userId().equals(question.buyer)) {
                found.put(question, order.view());
            }
        });
        return found;
    }
}
