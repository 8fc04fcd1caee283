/** The commands that start and stop servers, and that look after a deployment's stores and edges. */
@NullMarked
package dev.flashgate.cli.machine;

import org.jspecify.annotations.NullMarked;
