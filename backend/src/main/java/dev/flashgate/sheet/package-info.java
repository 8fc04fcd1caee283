/** Makes sales from a spreadsheet's rows, all or none. It reads what people type; the rules of a sale stay in {@code sale}. */
@NullMarked
package dev.flashgate.sheet;

import org.jspecify.annotations.NullMarked;
