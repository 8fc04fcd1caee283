/** Lets an operator extend a sale's holds, and end an extension early. */
@NullMarked
package dev.flashgate.extension;

import org.jspecify.annotations.NullMarked;
