package dev.flashgate.cli.operate;

import dev.flashgate.cli.api.Operator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "order", description = "Look at orders.")
public final class OrderCommands {
    @Command(description = "Show an order with its history and payments.")
    void show(@Mixin Deployment to, @Parameters(paramLabel = "ORDER_ID") String orderId) {
        to.print(to.operator().get(Operator.path("orders", orderId)));
    }
}
