/** Counts of views, visitors and buyers, and each sale's last minutes second by second. All of it lives in Redis alone. */
@NullMarked
package dev.flashgate.traffic;

import org.jspecify.annotations.NullMarked;
