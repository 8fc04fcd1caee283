/** Receives the files that operators save from spreadsheets, and reads their rows. */
@NullMarked
package dev.flashgate.csv;

import org.jspecify.annotations.NullMarked;
