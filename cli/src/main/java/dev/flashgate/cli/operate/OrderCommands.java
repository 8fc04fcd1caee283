package dev.flashgate.cli.operate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Json;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "order", description = "Look at orders, cancel holds, and free delivery jobs.")
public final class OrderCommands {
    @Command(description = "Show an order with its history and payments.")
    void show(@Mixin Deployment to, @Parameters(paramLabel = "ORDER_ID") String orderId) {
        to.print(to.operator().get(Operator.path("orders", orderId)));
    }

    @Command(description = "Take a hold back, and put its units on sale again.")
    void cancel(
            @Mixin Deployment to,
            @Parameters(paramLabel = "ORDER_ID") String orderId,
            @Option(names = "--block", description = "Also bar its buyer from every sale.") boolean block) {
        to.print(to.operator().post(Operator.path("orders", orderId, "cancel"), Map.of("block", block)));
    }

    @Command(description = "Show an order's delivery job and its courier.")
    void job(@Mixin Deployment to, @Parameters(paramLabel = "ORDER_ID") String orderId) {
        to.print(to.operator().get(Operator.path("orders", orderId, "job")));
    }

    @Command(name = "release-job", description = "Take a job from its courier, and put it back on the board.")
    void releaseJob(
            @Mixin Deployment to,
            @Parameters(paramLabel = "ORDER_ID") String orderId,
            @Parameters(paramLabel = "COURIER", description = "Who has it, as order job shows.") String courier) {
        to.print(to.operator().post(Operator.path("orders", orderId, "job", "release"), Map.of("courierId", courier)));
    }

    @Command(description = "Find orders by buyer, order id, order number or payment id.")
    void search(@Mixin Deployment to, @Parameters(paramLabel = "TEXT") String text) {
        JsonNode found = to.operator().get(Operator.path("search") + "?q=" + URLEncoder.encode(text, UTF_8));
        var columns = List.of("orderId", "saleId", "userId", "state", "createdAt", "matchedBy");
        System.out.println(to.json ? Json.pretty(found) : Text.table(found, columns));
    }
}
