/** Configures, starts, tends and stops the servers: as a local stack, as services, or one to a machine. */
@NullMarked
package dev.flashgate.stack;

import org.jspecify.annotations.NullMarked;
