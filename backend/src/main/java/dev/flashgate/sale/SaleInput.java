package dev.flashgate.sale;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.ledger.Wish;
import dev.flashgate.platform.Json;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and checks what an operator sends to create or edit a sale. */
final class SaleInput {
    static final List<String> EDITABLE = List.of(
            "title",
            "description",
            "imageUrl",
            "attributes",
            "startsAt",
            "endsAt",
            "webhookUrl",
            "loginUrl",
            "checkoutUrl");
    static final List<String> ALL = Stream.concat(
                    Stream.of(
                            "id",
                            "price",
                            "currency",
                            "stock",
                            "items",
                            "maxPerBuyer",
                            "holdSeconds",
                            "graceSeconds",
                            "mode",
                            "delivery",
                            "beacon"),
                    EDITABLE.stream())
            .toList();

    private static final int MAX_HOLD_SECONDS = 30 * 24 * 3600;

    record Window(Instant startsAt, Instant endsAt) {
        Window {
            if (!endsAt.isAfter(startsAt)) {
                throw Problem.invalid("endsAt", Flaw.NOT_AFTER_START);
            }
        }
    }

    record NewSale(
            String id,
            long price,
            String currency,
            int stock,
            List<ItemInput.NewItem> items,
            int maxPerBuyer,
            Window window,
            int holdSeconds,
            int graceSeconds,
            Mode mode,
            Shipping delivery,
            @Nullable String beacon,
            Listing listing) {}

    private SaleInput() {}

    static NewSale newSale(Fields fields) {
        String id = fields.slug("id");
        Mode mode = fields.choice("mode", Mode.FIRST_COME);
        if (mode != Mode.DRAW && fields.has("beacon")) {
            throw Problem.invalid("beacon", Flaw.ONLY_FOR_DRAWS);
        }
        int maxPerBuyer = fields.has("maxPerBuyer") ? (int) fields.integer("maxPerBuyer", 1, Wish.MAX_UNITS) : 1;
        // So that every order can be paid in one payment.
        long maxPrice = Sale.MAX_PRICE / maxPerBuyer;
        long price = fields.integer("price", 0, maxPrice);
        String currency = fields.currency("currency");
        List<ItemInput.NewItem> items = ItemInput.read(fields, maxPrice);
        return new NewSale(
                id,
                price,
                currency,
                items.stream().mapToInt(ItemInput.NewItem::stock).sum(),
                items,
                maxPerBuyer,
                new Window(fields.time("startsAt"), fields.time("endsAt")),
                fields.has("holdSeconds")
                        ? (int) fields.integer("holdSeconds", 1, MAX_HOLD_SECONDS)
                        : mode.defaultHoldSeconds,
                fields.has("graceSeconds") ? (int) fields.integer("graceSeconds", 0, MAX_HOLD_SECONDS) : 30,
                mode,
                fields.choice("delivery", Shipping.NONE),
                fields.has("beacon") ? fields.text("beacon", 1, 500) : null,
                listing(fields, Listing.BLANK));
    }

    /** The listing with the sent fields changed. A null clears an optional one. */
    static Listing listing(Fields fields, Listing old) {
        return new Listing(
                fields.mentions("title") || old.title().isEmpty() ? fields.text("title", 1, 200) : old.title(),
                requireNonNullElse(
                        edited(fields, "description", old.description(), name -> fields.text(name, 0, 10_000)), ""),
                edited(fields, "imageUrl", old.imageUrl(), fields::urlOrPath),
                requireNonNullElse(
                        edited(fields, "attributes", old.attributes(), name -> Json.write(fields.texts(name, 50, 500))),
                        "{}"),
                edited(fields, "webhookUrl", old.webhookUrl(), fields::url),
                edited(fields, "loginUrl", old.loginUrl(), fields::url),
                edited(fields, "checkoutUrl", old.checkoutUrl(), fields::url));
    }

    static Window window(Fields fields, Terms old) {
        var window = new Window(
                fields.mentions("startsAt") ? fields.time("startsAt") : old.startsAt(),
                fields.mentions("endsAt") ? fields.time("endsAt") : old.endsAt());
        boolean startMoved = !window.startsAt.equals(old.startsAt());
        if (startMoved || !window.endsAt.equals(old.endsAt())) {
            old.requireNotEnded();
        }
        if (startMoved && old.hasStarted()) {
            throw new Problem(
                    409, "already_started", "The sale has begun, so its start cannot move. Pause it instead.");
        }
        return window;
    }

    private static @Nullable String edited(
            Fields fields, String name, @Nullable String old, UnaryOperator<String> read) {
        if (!fields.mentions(name)) {
            return old;
        }
        return fields.has(name) ? read.apply(name) : null;
    }
}
