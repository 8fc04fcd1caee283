package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** A customer of the Vendure shop, who does what a storefront would do for them. */
final class VendureBuyer {
    static final String REFUSAL = "... on ErrorResult { errorCode }";

    private final VendureShop.Session session;

    VendureBuyer(VendureShop shop) {
        session = shop.guest();
        String email = UUID.randomUUID() + "@example.com";
        session.call("""
                mutation { registerCustomerAccount(input: {emailAddress: "%s", password: "open sesame"}) { %s } }
                """, email, REFUSAL);
        session.call("""
                mutation { login(username: "%s", password: "open sesame") { %s } }
                """, email, REFUSAL);
    }

    /** Asks Flashgate, with the token that the shop signed. */
    Reply click(TestSale sale, String query) {
        String token = session.call("{ flashgateToken }").asString();
        return Site.decided(() -> sale.site().buyers("POST", "/api/sales/" + sale.id() + "/orders" + query, token));
    }

    /** Returns the id of the Flashgate order. */
    String winIntoCart(TestSale sale, String query) {
        String orderId = click(sale, query).expect(201).get("orderId");
        session.call("mutation { addFlashgateWinToOrder(flashgateOrderId: \"%s\") { id } }", orderId);
        return orderId;
    }

    String tryToAddWin(String orderId) {
        return session.attempt("mutation { addFlashgateWinToOrder(flashgateOrderId: \"%s\") { id } }", orderId);
    }

    String tryToAdd(String variantId) {
        return session.attempt("""
                mutation { addItemToOrder(productVariantId: %s, quantity: 1) {
                  ... on OrderInterceptorError { interceptorError } } }
                """, variantId);
    }

    String tryToSetQuantity(int line, int quantity) {
        JsonNode lineId = session.call("{ activeOrder { lines { id } } }").at("/lines/" + line + "/id");
        return session.attempt("""
                mutation { adjustOrderLine(orderLineId: %s, quantity: %d) {
                  ... on OrderInterceptorError { interceptorError } } }
                """, lineId, quantity);
    }

    String cartId() {
        return session.call("{ activeOrder { id } }").path("id").asString();
    }

    /** As "quantity SKU". */
    List<String> cart() {
        return session.call("{ activeOrder { lines { quantity productVariant { sku } } } }")
                .path("lines")
                .valueStream()
                .map(line -> line.path("quantity") + " "
                        + line.at("/productVariant/sku").asString())
                .toList();
    }

    String tryToCheckOut() {
        session.call("""
                mutation { setOrderShippingAddress(input: {streetLine1: "1 Main St", countryCode: "US"}) { %s } }
                """, REFUSAL);
        JsonNode method = session.call("{ eligibleShippingMethods { id } }").at("/0/id");
        session.call("mutation { setOrderShippingMethod(shippingMethodId: [%s]) { %s } }", method, REFUSAL);
        return session.attempt("""
                mutation { transitionOrderToState(state: "ArrangingPayment") {
                  ... on Order { state } ... on OrderStateTransitionError { transitionError } } }
                """);
    }

    void checkOut() {
        assertThat(tryToCheckOut()).contains("\"state\":\"ArrangingPayment\"");
    }

    void leaveCheckout() {
        session.call("mutation { transitionOrderToState(state: \"AddingItems\") { %s } }", REFUSAL);
    }

    /** Returns the id of the Vendure order. */
    String pay(String method) {
        return session.call("""
                mutation { addPaymentToOrder(input: {method: "%s", metadata: {}}) { ... on Order { id } %s } }
                """, method, REFUSAL).path("id").asString();
    }
}
