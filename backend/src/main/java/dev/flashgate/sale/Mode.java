package dev.flashgate.sale;

/** How a sale chooses its winners. */
public enum Mode {
    FIRST_COME(600),
    QUEUE(600),
    /** Its winners are not watching the page, and may be asleep. */
    DRAW(86_400);

    final int defaultHoldSeconds;

    Mode(int defaultHoldSeconds) {
        this.defaultHoldSeconds = defaultHoldSeconds;
    }
}
