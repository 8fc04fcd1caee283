/** The {@code flashgate} command. */
@NullMarked
package dev.flashgate.cli;

import org.jspecify.annotations.NullMarked;
