package dev.flashgate.stock;

/** One life of one unit. */
record Unit(int unitNo, int generation, int itemNo) {
    Unit next() {
        return new Unit(unitNo, generation + 1, itemNo);
    }
}
