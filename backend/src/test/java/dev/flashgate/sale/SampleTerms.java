package dev.flashgate.sale;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Ledger;
import java.time.Instant;

/** An open sale at 100 cents, with holds of 600 s and 30 s of grace. */
public final class SampleTerms {
    public static final Catalog ONE_THING = Catalog.withoutItems(100, 1);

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
                now);
    }

    public static Change definition() {
        return definition(ONE_THING);
    }

    public static Change definition(Catalog catalog) {
        return Definition.change(new Sale(at(Instant.now()), Listing.BLANK), catalog);
    }
}
