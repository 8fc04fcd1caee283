package dev.flashgate.sale;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where one item's units are.
 *
 * @param unprepared those that have no row yet
 * @param emptiedAt when a buyer first took the last free one
 */
public record ItemUnits(
        int itemNo,
        int stock,
        int free,
        int held,
        int confirmed,
        int unprepared,
        @Nullable Instant emptiedAt) {}
