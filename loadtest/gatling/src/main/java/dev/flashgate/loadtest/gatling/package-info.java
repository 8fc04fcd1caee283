/** The Gatling simulations behind {@code flashgate rehearse}. Each plays a crowd, then counts what came of it. */
@NullMarked
package dev.flashgate.loadtest.gatling;

import org.jspecify.annotations.NullMarked;
