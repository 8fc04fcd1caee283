package dev.flashgate.loadtest.rehearse;

/** One outcome of a rehearsal, beside what it has to be. */
public record Finding(String what, String expected, String found) {
    public static Finding count(String what, long expected, long found) {
        return new Finding(what, Long.toString(expected), Long.toString(found));
    }

    public static Finding fact(String what, boolean found) {
        return new Finding(what, "yes", found ? "yes" : "no");
    }

    /** Is reported, and has nothing to live up to. */
    public static Finding figure(String what, String found) {
        return new Finding(what, "", found);
    }

    String mark() {
        return expected.isEmpty() ? "" : holds() ? "ok" : "WRONG";
    }

    public boolean holds() {
        return expected.isEmpty() || expected.equals(found);
    }
}
