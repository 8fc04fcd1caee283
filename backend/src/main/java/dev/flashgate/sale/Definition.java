package dev.flashgate.sale;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.platform.Json;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A sale as the ledger and Redis store it. The components' names are the stored format, which every later release must
 * read: rename none, and add only ones that may be missing.
 */
public final class Definition {
    private record Stored(StoredTerms terms, StoredListing listing) {}

    private record StoredTerms(
            int saleNo,
            String id,
            long price,
            String currency,
            String mode,
            String delivery,
            @Nullable Integer eligibleList,
            Instant startsAt,
            Instant endsAt,
            int holdSeconds,
            int graceSeconds,
            @Nullable Instant holdsUntil,
            @Nullable Instant holdsExtendedAt,
            boolean prepared,
            boolean paused,
            @Nullable Instant endedAt,
            boolean retired,
            @Nullable Boolean deleted,
            Instant now) {
        static StoredTerms of(Terms terms) {
            return new StoredTerms(
                    terms.saleNo(),
                    terms.id(),
                    terms.price(),
                    terms.currency(),
                    Json.name(terms.mode()),
                    Json.name(terms.delivery()),
                    terms.eligibleList(),
                    terms.startsAt(),
                    terms.endsAt(),
                    terms.holdSeconds(),
                    terms.graceSeconds(),
                    terms.holdsUntil(),
                    terms.holdsExtendedAt(),
                    terms.prepared(),
                    terms.paused(),
                    terms.endedAt(),
                    terms.retired(),
                    terms.deleted() ? true : null,
                    terms.now());
        }

        Terms restored() {
            return new Terms(
                    saleNo,
                    id,
                    price,
                    currency,
                    Json.MAPPER.convertValue(mode, Mode.class),
                    Json.MAPPER.convertValue(delivery, Shipping.class),
                    eligibleList,
                    startsAt,
                    endsAt,
                    holdSeconds,
                    graceSeconds,
                    holdsUntil,
                    holdsExtendedAt,
                    prepared,
                    paused,
                    endedAt,
                    retired,
                    deleted != null,
                    now);
        }
    }

    private record StoredListing(
            String title,
            String description,
            @Nullable String imageUrl,
            String attributes,
            @Nullable String webhookUrl,
            @Nullable String loginUrl,
            @Nullable String checkoutUrl,
            @Nullable String collection,
            @Nullable Long listPrice,
            @Nullable String sku,
            @Nullable String metadata) {
        static StoredListing of(Listing listing) {
            return new StoredListing(
                    listing.title(),
                    listing.description(),
                    listing.imageUrl(),
                    listing.attributes(),
                    listing.webhookUrl(),
                    listing.loginUrl(),
                    listing.checkoutUrl(),
                    listing.collection(),
                    listing.listPrice(),
                    listing.sku(),
                    listing.metadata());
        }

        Listing restored() {
            return new Listing(
                    title,
                    description,
                    imageUrl,
                    attributes,
                    webhookUrl,
                    loginUrl,
                    checkoutUrl,
                    collection,
                    listPrice,
                    sku,
                    metadata);
        }
    }

    private Definition() {}

    /** Scripts read all but {@code json}, which they only keep for {@link #read}. */
    public static Change change(Sale sale, Catalog catalog, Rules rules) {
        Terms terms = sale.terms();
        var detail = new TreeMap<String, Object>();
        detail.put("phase", Status.phase(terms));
        detail.put("mode", Json.name(terms.mode()));
        detail.put("startsAt", Long.toString(terms.startsAt().toEpochMilli()));
        detail.put("endsAt", Long.toString(terms.endsAt().toEpochMilli()));
        detail.put("catalog", catalog.forTheEdge());
        detail.put("edition", Integer.toString(catalog.edition()));
        detail.put("maxHolds", Integer.toString(rules.maxHolds()));
        detail.put("perMinute", Objects.toString(rules.releasePerMinute(), ""));
        detail.put("requires", requireNonNullElse(rules.requiredClaims(), "{}"));
        detail.put("json", Json.write(new Stored(StoredTerms.of(terms), StoredListing.of(sale.listing()))));
        return Change.of(Kind.DEFINED, List.of(), List.of(), List.of(detail));
    }

    public static Sale read(String json) {
        Stored stored = Json.MAPPER.readValue(json, Stored.class);
        return new Sale(stored.terms.restored(), stored.listing.restored());
    }
}
