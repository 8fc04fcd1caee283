/** Order ids and order numbers: counted in Redis, and kept unique by a high-water mark in MySQL. */
@NullMarked
package dev.flashgate.id;

import org.jspecify.annotations.NullMarked;
