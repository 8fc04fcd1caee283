/** Checks the promises from the stored data. It reads MySQL and Redis by itself and shares no logic with the code it checks. */
@NullMarked
package dev.flashgate.audit;

import org.jspecify.annotations.NullMarked;
