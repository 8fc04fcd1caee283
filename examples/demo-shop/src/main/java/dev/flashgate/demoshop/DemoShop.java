package dev.flashgate.demoshop;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.flashgate.base.Failure;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Executors;

/** The shop's addresses. It signs anyone in under any name, so it only ever listens on loopback. */
public final class DemoShop {
    private final Pages pages;
    private final Inbox inbox;
    private final Login login;
    private final Checkout checkout;

    private DemoShop(StackFile flashgate, Path keyFile) throws IOException {
        var key = new ShopKey(flashgate, keyFile);
        pages = new Pages(flashgate.publicUrl());
        inbox = new Inbox(flashgate.webhookSecret());
        login = new Login(flashgate, pages, inbox);
        checkout = new Checkout(key, login, pages);
    }

    public static void main(String[] args) throws IOException {
        StackFile flashgate = StackFile.require(Path.of(args[0]));
        start(flashgate, Path.of("key"), flashgate.layout().shopPort());
    }

    public static HttpServer start(StackFile flashgate, Path keyFile, int port) throws IOException {
        var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 1024);
        server.createContext("/", new DemoShop(flashgate, keyFile)::handle);
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.start();
        return server;
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            var visit = new Visit(exchange);
            try {
                switch (visit.route()) {
                    case "GET /" -> login.welcome(visit);
                    case "POST /sign-in" -> login.signIn(visit);
                    case "GET /checkout" -> checkout.show(visit);
                    case "POST /pay" -> checkout.pay(visit);
                    case "GET /payment" -> checkout.showPayment(visit);
                    case "POST /webhooks" ->
                        exchange.sendResponseHeaders(
                                inbox.accept(exchange.getRequestHeaders(), visit.body()) ? 204 : 401, -1);
                    default -> pages.tell(visit, 404, "noSuchPage", Map.of());
                }
            } catch (Failure e) {
                pages.tell(visit, 500, "failed", Map.of("detail", String.valueOf(e.getMessage())));
            } catch (IllegalArgumentException e) {
                pages.tell(visit, 400, "badRequest", Map.of("detail", String.valueOf(e.getMessage())));
            }
        }
    }
}
