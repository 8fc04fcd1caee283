package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpServer;
import dev.flashgate.base.Json;
import dev.flashgate.stack.Layout;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import tools.jackson.databind.JsonNode;

/** A shop's webhook endpoint. It keeps the requests that are rightly signed. */
final class Receiver implements AutoCloseable {
    record Call(String id, JsonNode event, int answered) {}

    final List<Call> calls = new CopyOnWriteArrayList<>();
    final AtomicInteger redirectsFollowed = new AtomicInteger();
    /** The status to answer with; 0 drops the connection. */
    volatile ToIntFunction<JsonNode> answer = _ -> 204;

    private final HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 128);

    Receiver(Site site) throws Exception {
        var verifier = new Webhook(site.keys.webhookSecret());
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.createContext("/elsewhere", exchange -> {
            redirectsFollowed.incrementAndGet();
            exchange.sendResponseHeaders(204, -1);
        });
        server.createContext("/hook", exchange -> {
            try (exchange) {
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                verifier.verify(body, exchange.getRequestHeaders());
                JsonNode event = Json.MAPPER.readTree(body);
                int status = answer.applyAsInt(event);
                calls.add(new Call(exchange.getRequestHeaders().getFirst("webhook-id"), event, status));
                if (status != 0) {
                    exchange.getResponseHeaders().set("Location", "/elsewhere");
                    exchange.sendResponseHeaders(status, -1);
                }
            } catch (WebhookVerificationException e) {
                throw new IOException(e);
            }
        });
        server.start();
    }

    String url() {
        return Layout.url(server.getAddress().getPort()) + "/hook";
    }

    Set<String> acceptedIds() {
        return calls.stream().filter(call -> call.answered == 204).map(Call::id).collect(toSet());
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
