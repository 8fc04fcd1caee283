package dev.flashgate.draw;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.platform.Digests;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Problem;
import java.time.Instant;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A draw's row. The ticket key is never published, so that no ticket can be traced to its buyer. */
record Draw(
        Step step,
        String seed,
        String ticketKey,
        @Nullable String beacon,
        @Nullable String beaconValue,
        int entries,
        @Nullable String ticketsHash,
        int offered,
        int passedOver,
        int waiting,
        @Nullable Instant pacedUntil) {
    private static final int TICKET_BYTES = 16;

    /** It only ever moves down this list, and each step can be done again with the same result. */
    enum Step {
        ENTERING,
        CLOSED,
        LISTED,
        RANKED
    }

    String ticketOf(String buyer) {
        return HexFormat.of().formatHex(Digests.of("SHA-256", ticketKey + buyer), 0, TICKET_BYTES);
    }

    String seedHash() {
        return HexFormat.of().formatHex(Digests.of("SHA-256", seed));
    }

    /** What is hashed before each ticket to give its score. */
    String scorePrefix() {
        return seed + ":" + requireNonNullElse(beaconValue, "") + ":";
    }

    /** Entries can differ only in a draw. In a line, buyers choose when it is their turn. */
    static boolean hasWishes(Terms terms, Catalog catalog) {
        return terms.mode() == Mode.DRAW && catalog.hasChoice();
    }

    boolean awaitsBeacon() {
        return step == Step.LISTED && beacon != null && beaconValue == null;
    }

    static Problem notADraw() {
        return new Problem(409, "not_a_draw", "This sale is not a draw.");
    }
}
