package dev.flashgate.loadtest.gatling;

import static io.gatling.javaapi.http.HttpDsl.http;

import dev.flashgate.base.Json;
import dev.flashgate.loadtest.rehearse.Plan;
import io.gatling.javaapi.core.CoreDsl;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The requests that buyers, couriers and the shop send. */
final class Calls {
    private final Plan plan;
    private final JsonNode sale;

    Calls(Plan plan, JsonNode sale) {
        this.plan = plan;
        this.sale = sale;
    }

    HttpRequestActionBuilder page() {
        return http("page").get("/s/" + plan.saleId() + "/");
    }

    HttpRequestActionBuilder status() {
        return http("status").get(salePath(""));
    }

    HttpRequestActionBuilder buy(String name) {
        return signed(http(name).post(salePath("/orders")));
    }

    HttpRequestActionBuilder buyItems() {
        return signed(http("buy").post(salePath("/orders?items=#{items}")));
    }

    HttpRequestActionBuilder order() {
        return signed(http("read order").get("/api/orders/#{orderId}"));
    }

    HttpRequestActionBuilder cancel() {
        return signed(http("cancel").post("/api/orders/#{orderId}/cancel"));
    }

    HttpRequestActionBuilder enter() {
        return signed(http("enter").post(salePath("/entries")));
    }

    HttpRequestActionBuilder draw() {
        return http("read draw").get(salePath("/draw"));
    }

    HttpRequestActionBuilder standing() {
        return signed(http("read standing").get(salePath("/entries/mine")));
    }

    HttpRequestActionBuilder board() {
        return signed(http("read board").get("/api/deliveries"));
    }

    HttpRequestActionBuilder job(String action) {
        return signed(http(action).post("/api/deliveries/#{job}/" + action));
    }

    HttpRequestActionBuilder payment() {
        return http("report payment")
                .post(plan.target().adminUrl() + "/admin/orders/#{orderId}/payments")
                .header("Authorization", _ -> "Bearer " + plan.target().adminKey())
                .asJson()
                .body(CoreDsl.StringBody(session -> Json.MAPPER.writeValueAsString(Map.of(
                        "paymentId", "rehearsal-" + session.getString("orderId"),
                        "amount", sale.path("price"),
                        "currency", sale.path("currency")))));
    }

    private String salePath(String rest) {
        return "/api/sales/" + plan.saleId() + rest;
    }

    private static HttpRequestActionBuilder signed(HttpRequestActionBuilder request) {
        return request.header("Authorization", People::bearer);
    }
}
