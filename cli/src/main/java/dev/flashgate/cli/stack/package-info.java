/** The local stack: configures, starts and stops MySQL, Redis, the backend, the edge and the demo shop on loopback. */
@NullMarked
package dev.flashgate.cli.stack;

import org.jspecify.annotations.NullMarked;
