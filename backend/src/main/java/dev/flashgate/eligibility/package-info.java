/** The list of buyers who may take part in a sale. The edge checks its copy in Redis, and each claim or entry checks MySQL. */
@NullMarked
package dev.flashgate.eligibility;

import org.jspecify.annotations.NullMarked;
