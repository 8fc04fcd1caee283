package dev.flashgate.eligibility;

/** Why a buyer may not take part. */
public enum Bar {
    BLOCKED,
    NOT_ELIGIBLE,
    TOO_MANY_HOLDS
}
