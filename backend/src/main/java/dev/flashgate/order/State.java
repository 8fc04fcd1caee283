package dev.flashgate.order;

import dev.flashgate.platform.Json;
import dev.flashgate.web.Problem;

/** Where a claimed order stands. It only ever moves down this list. */
public enum State {
    HELD,
    CONFIRMED,
    EXPIRED,
    CANCELLED,
    REFUNDED;

    /** The state that an order must be in to end in this one. */
    State source() {
        return this == REFUNDED ? CONFIRMED : HELD;
    }

    /** False when the order is there already, and a refusal when it cannot get there. */
    boolean movesTo(State end) {
        if (this != end && this != end.source()) {
            throw new Problem(
                    409,
                    "not_" + Json.name(end.source()),
                    "The order is " + Json.name(this) + ", so it cannot be " + Json.name(end) + ".");
        }
        return this != end;
    }
}
