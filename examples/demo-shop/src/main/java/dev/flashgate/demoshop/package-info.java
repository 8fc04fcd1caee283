/** The demo shop: a worked example of the three things a real shop does. It signs buyers in, reports payments and takes webhooks. */
@NullMarked
package dev.flashgate.demoshop;

import org.jspecify.annotations.NullMarked;
