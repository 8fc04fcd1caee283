/** How a sale and the system are doing now: the live view, the pre-flight check, and the metrics. */
@NullMarked
package dev.flashgate.monitor;

import org.jspecify.annotations.NullMarked;
