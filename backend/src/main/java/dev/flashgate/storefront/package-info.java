/** What a shop's own pages may read without a token: a sale's product, and the sales of a collection. Edges keep copies for a moment. */
@NullMarked
package dev.flashgate.storefront;

import org.jspecify.annotations.NullMarked;
