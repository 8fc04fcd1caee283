package dev.flashgate.access;

/** What a key is for. {@link Calls} says what each may do. */
enum Role {
    SHOP,
    SUPPORT,
    OPERATOR,
    /** The settings' read key. */
    READER,
    /** The settings' admin key. */
    OWNER
}
