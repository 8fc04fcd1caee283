/** The commands that run one server on its own machine, and that look after a deployment's stores and edges. */
@NullMarked
package dev.flashgate.cli.machine;

import org.jspecify.annotations.NullMarked;
