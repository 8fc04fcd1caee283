package dev.flashgate.sale;

/** How a sale chooses its winners. */
public enum Mode {
    FIRST_COME,
    DRAW
}
