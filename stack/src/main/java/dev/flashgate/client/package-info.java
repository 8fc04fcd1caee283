/** Flashgate from the outside: the operator API, buyers' tokens, and the check of a published draw. */
@NullMarked
package dev.flashgate.client;

import org.jspecify.annotations.NullMarked;
