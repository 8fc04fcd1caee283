package dev.flashgate.sale;

import dev.flashgate.platform.Json;
import java.util.Optional;

/** A sale's status. The first that applies counts. {@code status-cases.csv} holds Java, Lua and JavaScript to one rule. */
public enum Status {
    ENDED,
    PREPARING,
    PAUSED,
    UPCOMING,
    OPEN,
    ALL_HELD,
    SOLD_OUT;

    /** {@link Terms#isOver} in SQL: the instant from which it is true of a row of {@code sales}. */
    public static final String OVER_AT =
            "COALESCE(ended_at, IF(mode = 'draw', TIMESTAMP '9999-01-01 00:00:00', ends_at))";

    public static Status of(Terms terms, int free, int held) {
        return closure(terms).orElse(terms.mode() == Mode.DRAW ? OPEN : ofSupply(free, held));
    }

    static Status ofSupply(int free, int held) {
        return free > 0 ? OPEN : held > 0 ? ALL_HELD : SOLD_OUT;
    }

    /** Why the sale takes no click now, whatever its stock, spelled as the edge reads it. */
    public static Optional<String> refusalOfClaims(Terms terms) {
        return terms.mode() == Mode.DRAW && !terms.hasEnded() ? Optional.of("by_draw") : refusal(terms);
    }

    public static Optional<String> refusalOfEntries(Terms terms) {
        if (terms.mode() == Mode.QUEUE) {
            return refusal(terms).filter(_ -> terms.hasEnded());
        }
        return terms.mode() == Mode.DRAW || terms.deleted() ? refusal(terms) : Optional.of("not_a_draw");
    }

    /** As much as Redis is told. It adds the clock and the stock itself. */
    static String phase(Terms terms) {
        return refusal(terms)
                .filter(cause -> !cause.equals(Json.name(UPCOMING)))
                .orElse("selling");
    }

    private static Optional<String> refusal(Terms terms) {
        return terms.deleted() ? Optional.of("no_such_sale") : closure(terms).map(Json::name);
    }

    private static Optional<Status> closure(Terms terms) {
        if (terms.hasEnded()) {
            return Optional.of(ENDED);
        } else if (!terms.prepared()) {
            return Optional.of(PREPARING);
        } else if (terms.paused()) {
            return Optional.of(PAUSED);
        }
        return terms.hasStarted() ? Optional.empty() : Optional.of(UPCOMING);
    }
}
