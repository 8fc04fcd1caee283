/** Exchanges the tokens of a shop's OpenID Connect provider for Flashgate's own, so that a click never needs more than HS256. */
@NullMarked
package dev.flashgate.identity;

import org.jspecify.annotations.NullMarked;
