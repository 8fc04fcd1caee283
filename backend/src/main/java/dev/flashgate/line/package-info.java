/** A queue's places and turns. A place's score is known from the moment it is taken, so the opening has nothing to sort. Turns run on a clock of the line's own, which stands still whenever they could not be used. */
@NullMarked
package dev.flashgate.line;

import org.jspecify.annotations.NullMarked;
