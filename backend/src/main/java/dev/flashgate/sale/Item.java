package dev.flashgate.sale;

import org.jspecify.annotations.Nullable;

/** One of the things that a sale sells, such as a size. */
public record Item(
        int itemNo,
        String id,
        String title,
        long price,
        @Nullable String sku,
        @Nullable String imageUrl) {}
