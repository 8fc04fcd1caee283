package dev.flashgate.web;

/** The rule for the size of a page of results. */
public final class Paging {
    public static final String DEFAULT_LIMIT = "100";
    private static final int MAX_LIMIT = 1000;

    private Paging() {}

    public static int checked(int limit) {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw Problem.invalid("limit", Flaw.OUT_OF_RANGE, 1, MAX_LIMIT);
        }
        return limit;
    }
}
