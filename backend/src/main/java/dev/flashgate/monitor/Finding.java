package dev.flashgate.monitor;

import org.jspecify.annotations.Nullable;

/** What one pre-flight check found. The detail has figures and addresses, and the cause says what they mean. */
record Finding(Result result, @Nullable Cause cause, String detail) {
    enum Result {
        OK,
        FAILED,
        NOT_USED
    }

    /** The names are the API's, and the console translates them, so they stay. */
    enum Cause {
        PAUSED,
        ENDED,
        PREPARING,
        REDIS_BEHIND,
        REDIS_DOWN,
        NOT_PUBLISHED,
        MISSING_PICTURE,
        PICTURE_ELSEWHERE,
        NO_LOGIN_URL,
        NO_CHECKOUT_URL,
        NO_EDGE,
        CLOCKS_DIFFER,
        REPLICA_UNUSABLE,
        WEBHOOK_UNREACHABLE,
        WEBHOOK_ERROR,
        WEBHOOKS_FAILED
    }

    static final Finding NOT_USED = new Finding(Result.NOT_USED, null, "");

    static Finding ok(String detail) {
        return new Finding(Result.OK, null, detail);
    }

    static Finding failed(Cause cause, String detail) {
        return new Finding(Result.FAILED, cause, detail);
    }

    static Finding of(boolean ok, Cause otherwise, String detail) {
        return ok ? ok(detail) : failed(otherwise, detail);
    }
}
