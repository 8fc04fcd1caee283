package dev.flashgate.claim;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.flashgate.platform.Json;

/** What a buyer is told, spelled as the edge reads it. */
sealed interface Outcome {
    Outcome PENDING = new Other("pending");
    Outcome BUSY = new Other("busy");
    Outcome NOT_YOUR_TURN = new Other("not_your_turn");
    Outcome INVALID = new Other("invalid");
    Outcome NO_SUCH_SALE = new Other("no_such_sale");
    /** The reserved row was not free after all. The buyer gets another try, and never hears this. */
    Outcome ROW_TAKEN = new Other("row_taken");

    /** The batch did not wait for this sale's lock, and took nothing. The edge sends the click again with its sale alone. */
    Outcome LOCKED = new Other("locked");

    @JsonValue
    String wire();

    static Outcome refused(Enum<?> cause) {
        return new Other(Json.name(cause));
    }

    record Won(long orderId) implements Outcome {
        @Override
        public String wire() {
            return "won:" + orderId;
        }
    }

    record Had(long orderId) implements Outcome {
        @Override
        public String wire() {
            return Long.toString(orderId);
        }
    }

    record Other(String wire) implements Outcome {}
}
