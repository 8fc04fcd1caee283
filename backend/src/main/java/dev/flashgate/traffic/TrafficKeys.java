package dev.flashgate.traffic;

import dev.flashgate.platform.SharedKeys;
import java.time.LocalDate;

/** The counters' keys. They share one cluster slot, so that days can be merged inside Redis. */
final class TrafficKeys {
    /** Stands where a sale's id does, and is not a slug. */
    static final String SITE = "*";

    static final String PREFIX = SharedKeys.NAMES.trafficPrefix();
    static final String STATE = PREFIX + "state";
    static final String QUEUE = PREFIX + "queue";
    static final String FLOOD = PREFIX + "flood";
    static final String CLOCKS = PREFIX + "clocks";
    static final String NUMBERS = PREFIX + "numbers";
    static final String REGISTER = PREFIX + "register";
    static final String SCRATCH = PREFIX + "scratch";

    private TrafficKeys() {}

    /** For a whole sale: live, views, visitors or tried. */
    static String of(String counter, String saleId) {
        return PREFIX + counter + ":" + saleId;
    }

    /** For a day: views, visitors, buyers or first-number. */
    static String of(String counter, String saleId, LocalDate day) {
        return of(counter, saleId) + ":" + day;
    }
}
