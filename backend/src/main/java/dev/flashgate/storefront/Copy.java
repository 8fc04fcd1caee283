package dev.flashgate.storefront;

import org.jspecify.annotations.Nullable;

/**
 * An answer for an edge to keep and give out.
 *
 * @param lapsesAt when the clock will make it wrong, in milliseconds since 1970
 */
record Copy(String json, @Nullable Long lapsesAt) {}
