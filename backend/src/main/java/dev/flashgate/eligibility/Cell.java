package dev.flashgate.eligibility;

/** What a row has in the ids' column. */
record Cell(long line, Kind kind, String text) {
    enum Kind {
        ID,
        /** An id that the export marked as text, so that no spreadsheet would change it. */
        GUARDED_ID,
        NO_ID,
        GUEST,
        TOTAL
    }

    boolean isId() {
        return kind == Kind.ID || kind == Kind.GUARDED_ID;
    }
}
