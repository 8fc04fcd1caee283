/** Single requests to the buyers' port. */
@NullMarked
package dev.flashgate.loadtest.http;

import org.jspecify.annotations.NullMarked;
