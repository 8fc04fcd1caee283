package dev.flashgate.stock;

/** One life of one unit. */
public record Unit(int unitNo, int generation) {}
