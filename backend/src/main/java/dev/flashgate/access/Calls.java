package dev.flashgate.access;

import static dev.flashgate.access.Role.OPERATOR;
import static dev.flashgate.access.Role.OWNER;
import static dev.flashgate.access.Role.READER;
import static dev.flashgate.access.Role.SHOP;
import static dev.flashgate.access.Role.SUPPORT;

import java.util.List;
import java.util.Set;
import org.springframework.http.server.PathContainer;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/** Which role may make which operator call. The owner may make any, and no named key may make one that is not here. */
final class Calls {
    private record Call(String method, PathPattern path, Set<Role> roles) {
        boolean isFor(Role role) {
            return role == OWNER || roles.contains(role);
        }
    }

    private static final List<Call> TABLE = List.of(
            call("GET /admin/session", SHOP, READER, SUPPORT, OPERATOR),
            call("GET /admin/search", SHOP, READER, SUPPORT, OPERATOR),
            call("GET /admin/orders/{orderId}", SHOP, READER, SUPPORT, OPERATOR),
            call("POST /admin/orders/{orderId}/payments", SHOP, OPERATOR),
            call("POST /admin/orders/{orderId}/refund", SHOP, OPERATOR),
            call("POST /admin/orders/{orderId}/cancel", SUPPORT, OPERATOR),
            call("GET /admin/orders/{orderId}/job", SHOP, READER, SUPPORT, OPERATOR),
            call("POST /admin/orders/{orderId}/job/release", SUPPORT, OPERATOR),
            call("GET /admin/buyers/{buyer}", READER, SUPPORT, OPERATOR),
            call("GET /admin/blocked", READER, SUPPORT, OPERATOR),
            call("POST /admin/blocked", OPERATOR),
            call("PUT /admin/blocked/{buyer}", OPERATOR),
            call("DELETE /admin/blocked/{buyer}", OPERATOR),
            call("GET /admin/refunds-due", SHOP, READER, SUPPORT, OPERATOR),
            call("POST /admin/refunds-due/{paymentId}/settle", SHOP, OPERATOR),
            call("GET /admin/sales", READER, SUPPORT, OPERATOR),
            call("POST /admin/sales", OPERATOR),
            call("GET /admin/sales/{sale}", READER, SUPPORT, OPERATOR),
            call("PATCH /admin/sales/{sale}", OPERATOR),
            call("DELETE /admin/sales/{sale}", OPERATOR),
            call("POST /admin/imports", OPERATOR),
            call("POST /admin/media", OPERATOR),
            call("POST /admin/sales/{sale}/pause", OPERATOR),
            call("POST /admin/sales/{sale}/resume", OPERATOR),
            call("POST /admin/sales/{sale}/end", OPERATOR),
            call("POST /admin/sales/{sale}/extend-holds", OPERATOR),
            call("POST /admin/sales/{sale}/shorten-holds", OPERATOR),
            call("POST /admin/sales/{sale}/stock", OPERATOR),
            call("GET /admin/sales/{sale}/draw", READER, SUPPORT, OPERATOR),
            call("POST /admin/sales/{sale}/draw/beacon", OPERATOR),
            call("PUT /admin/sales/{sale}/eligibility", OPERATOR),
            call("DELETE /admin/sales/{sale}/eligibility", OPERATOR),
            call("GET /admin/sales/{sale}/orders.csv", SHOP, READER, SUPPORT, OPERATOR),
            call("GET /admin/sales/{sale}/events", SHOP, READER, SUPPORT, OPERATOR),
            call("GET /admin/sales/{sale}/webhooks/failed", SHOP, READER, SUPPORT, OPERATOR),
            call("POST /admin/sales/{sale}/webhooks/failed/{eventId}/replay", OPERATOR),
            call("POST /admin/sales/{sale}/webhooks/replay", OPERATOR),
            call("GET /admin/sales/{sale}/audit", READER, SUPPORT, OPERATOR),
            call("GET /admin/sales/{sale}/live", READER, SUPPORT, OPERATOR),
            call("GET /admin/sales/{sale}/preflight", READER, SUPPORT, OPERATOR),
            call("GET /admin/sales/{sale}/report", READER, SUPPORT, OPERATOR),
            call("GET /admin/traffic", READER, SUPPORT, OPERATOR),
            call("GET /admin/log", READER, SUPPORT, OPERATOR),
            call("GET /admin/health", READER, SUPPORT, OPERATOR),
            call("GET /admin/metrics", READER, SUPPORT, OPERATOR),
            call("GET /admin/edge/metrics", READER, SUPPORT, OPERATOR),
            call("GET /admin/keys"),
            call("POST /admin/keys"),
            call("DELETE /admin/keys/{name}"));

    private Calls() {}

    /** @param rawPath as it was sent. It is matched as Spring routes it, so no other spelling gets past the table. */
    static boolean allow(Role role, String method, String rawPath) {
        PathContainer path = PathContainer.parsePath(rawPath);
        return TABLE.stream()
                .filter(call -> call.method.equals(method) && call.path.matches(path))
                .findFirst()
                .map(call -> call.isFor(role))
                .orElseGet(() -> role == OWNER || (role == READER && isReading(method)));
    }

    /** The role's calls, spelled as in the OpenAPI description. */
    static List<String> of(Role role) {
        return TABLE.stream()
                .filter(call -> call.isFor(role))
                .map(call -> call.method + " " + call.path)
                .toList();
    }

    static boolean onlyReads(Role role) {
        return TABLE.stream().filter(call -> call.isFor(role)).allMatch(call -> isReading(call.method));
    }

    private static boolean isReading(String method) {
        return method.equals("GET") || method.equals("HEAD");
    }

    private static Call call(String methodAndPath, Role... roles) {
        String[] parts = methodAndPath.split(" ", 2);
        return new Call(parts[0], PathPatternParser.defaultInstance.parse(parts[1]), Set.of(roles));
    }
}
