package dev.flashgate.sale;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.platform.Json;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and checks what an operator sends to create or edit a sale. */
final class SaleInput {
    static final List<String> EDITABLE = Stream.concat(
                    Stream.of(
                            "title",
                            "description",
                            "imageUrl",
                            "attributes",
                            "startsAt",
                            "endsAt",
                            "webhookUrl",
                            "loginUrl",
                            "checkoutUrl",
                            "collection",
                            "listPrice",
                            "sku",
                            "metadata"),
                    Stream.concat(Offer.FIELDS.stream(), Rules.FIELDS.stream()))
            .toList();
    static final List<String> ALL = Stream.concat(Stream.of("id", "mode", "delivery", "beacon"), EDITABLE.stream())
            .toList();

    record Window(Instant startsAt, Instant endsAt) {
        Window {
            if (!endsAt.isAfter(startsAt)) {
                throw Problem.invalid("endsAt", Flaw.NOT_AFTER_START);
            }
        }
    }

    record NewSale(
            String id,
            Offer offer,
            Rules rules,
            Window window,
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
        return new NewSale(
                id,
                Offer.read(fields, mode, null),
                Rules.defaultsOf(mode).edited(fields, mode),
                new Window(fields.time("startsAt"), fields.time("endsAt")),
                mode,
                fields.choice("delivery", Shipping.NONE),
                fields.has("beacon") ? fields.text("beacon", 1, 500) : null,
                listing(fields, Listing.BLANK));
    }

    /** The listing with the sent fields changed. A null clears an optional one. */
    static Listing listing(Fields fields, Listing old) {
        Function<String, String> texts = name -> Json.write(fields.texts(name, 50, 500));
        Function<String, String> link = name -> fields.url(name, url -> Listing.filledIn(url, "sale"));
        return new Listing(
                fields.mentions("title") || old.title().isEmpty() ? fields.text("title", 1, 200) : old.title(),
                requireNonNullElse(
                        edited(fields, "description", old.description(), name -> fields.text(name, 0, 10_000)), ""),
                edited(fields, "imageUrl", old.imageUrl(), fields::urlOrPath),
                requireNonNullElse(edited(fields, "attributes", old.attributes(), texts), "{}"),
                edited(fields, "webhookUrl", old.webhookUrl(), fields::url),
                edited(fields, "loginUrl", old.loginUrl(), link),
                edited(fields, "checkoutUrl", old.checkoutUrl(), link),
                edited(fields, "collection", old.collection(), fields::slug),
                edited(fields, "listPrice", old.listPrice(), name -> fields.integer(name, 0, Sale.MAX_PRICE)),
                edited(fields, "sku", old.sku(), name -> fields.text(name, 1, 100)),
                edited(fields, "metadata", old.metadata(), texts));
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

    static <T> @Nullable T edited(Fields fields, String name, @Nullable T old, Function<String, T> read) {
        if (!fields.mentions(name)) {
            return old;
        }
        return fields.has(name) ? read.apply(name) : null;
    }
}
