/** LVS and keepalived in front of the edges: their config files, and a check that loses a director and an edge. */
@NullMarked
package dev.flashgate.lvs;

import org.jspecify.annotations.NullMarked;
