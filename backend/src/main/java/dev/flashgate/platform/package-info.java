/** What every feature stands on: settings, the MySQL and Redis clients, transactions and background work. */
@NullMarked
package dev.flashgate.platform;

import org.jspecify.annotations.NullMarked;
