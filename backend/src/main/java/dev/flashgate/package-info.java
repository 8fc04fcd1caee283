/** Flashgate's backend: one package per feature, with dependencies that point down. */
@NullMarked
package dev.flashgate;

import org.jspecify.annotations.NullMarked;
