/** Recomputes a draw from what it has published. It shares no code with the backend, which ranks in SQL. */
@NullMarked
package dev.flashgate.cli.verify;

import org.jspecify.annotations.NullMarked;
