package dev.flashgate.draw;

import dev.flashgate.line.LineState;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that is public about a draw. The seed appears with the ranking, and {@code waiting} if entries can differ. A line has its {@code length}, and its {@code entries} are those of the shuffle. */
record DrawView(
        String saleId,
        Phase phase,
        Instant closesAt,
        String seedHash,
        @Nullable String beacon,
        int entries,
        @Nullable String ticketsHash,
        @Nullable String beaconValue,
        @Nullable String seed,
        int offered,
        int passedOver,
        @Nullable Integer waiting,
        @Nullable Integer length) {
    enum Phase {
        ENTERING,
        COUNTING,
        AWAITING_BEACON,
        ALLOTTING,
        PAUSED,
        FINISHED,
        CALLED_OFF
    }

    static DrawView of(Terms terms, Catalog catalog, Draw draw, Optional<LineState> line) {
        return new DrawView(
                terms.id(),
                phaseOf(terms, draw),
                terms.rankedAt(),
                draw.seedHash(),
                draw.beacon(),
                draw.entries(),
                draw.ticketsHash(),
                draw.beaconValue(),
                draw.step() == Draw.Step.RANKED ? draw.seed() : null,
                line.map(LineState::admitted).orElse(draw.offered()),
                draw.passedOver(),
                Draw.hasWishes(terms, catalog) ? draw.waiting() : null,
                line.map(LineState::length).orElse(null));
    }

    private static Phase phaseOf(Terms terms, Draw draw) {
        if (terms.isOver()) {
            return wasCalledOff(terms, draw) ? Phase.CALLED_OFF : Phase.FINISHED;
        } else if (terms.now().isBefore(terms.rankedAt())) {
            return Phase.ENTERING;
        } else if (terms.paused()) {
            return Phase.PAUSED;
        } else if (draw.awaitsBeacon()) {
            return Phase.AWAITING_BEACON;
        }
        return draw.step() == Draw.Step.RANKED ? Phase.ALLOTTING : Phase.COUNTING;
    }

    /** Whether it was ended before anyone had a rank. A line has ranks from its opening on, ahead of its lists. */
    private static boolean wasCalledOff(Terms terms, Draw draw) {
        return terms.mode() == Mode.DRAW
                ? draw.step() != Draw.Step.RANKED
                : terms.endedAt() != null && terms.endedAt().isBefore(terms.rankedAt());
    }
}
