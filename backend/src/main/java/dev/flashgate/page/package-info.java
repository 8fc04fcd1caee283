/** The static sale page: rendered into the CDN directory, and on request for edges that do not share that directory. */
@NullMarked
package dev.flashgate.page;

import org.jspecify.annotations.NullMarked;
