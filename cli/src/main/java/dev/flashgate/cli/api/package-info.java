/** Flashgate as a shop uses it: the operator API, and buyers' tokens. */
@NullMarked
package dev.flashgate.cli.api;

import org.jspecify.annotations.NullMarked;
