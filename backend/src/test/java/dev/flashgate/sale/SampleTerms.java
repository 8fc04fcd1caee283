package dev.flashgate.sale;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Ledger;
import java.time.Instant;
import java.util.List;

/** An open sale at 100 cents, with holds of 600 s and 30 s of grace. */
public final class SampleTerms {
    public static final Catalog ONE_THING = withoutItems(1);

    private SampleTerms() {}

    public static Terms at(Instant now) {
        return new Terms(
                1,
                "sale",
                100,
                "USD",
                Mode.FIRST_COME,
                Shipping.NONE,
                null,
                Instant.EPOCH,
                Ledger.END_OF_TIME,
                600,
                30,
                null,
                null,
                true,
                false,
                null,
                false,
                false,
                now);
    }

    public static Change definition() {
        return definition(ONE_THING);
    }

    public static Change definition(Catalog catalog) {
        return Definition.change(
                new Sale(at(Instant.now()), Listing.BLANK), catalog, Rules.defaultsOf(Mode.FIRST_COME));
    }

    public static Catalog withoutItems(int maxPerBuyer) {
        return new Catalog(1, maxPerBuyer, List.of(new Item(Basket.UNNAMED_ITEM, "", "", 100, null, null)));
    }
}
