/** What support staff and the shop look up afterwards: search, a sale's funnel, and the export. It reads replicas. */
@NullMarked
package dev.flashgate.report;

import org.jspecify.annotations.NullMarked;
