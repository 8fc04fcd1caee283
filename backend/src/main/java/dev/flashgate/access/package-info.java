/**
 * Who may call what: the keys, their roles and the filter that checks each request. Named keys live in MySQL. Backends
 * and edges judge by a copy that they believe for under 2 s, so no request costs a query and no revocation can be missed.
 */
@NullMarked
package dev.flashgate.access;

import org.jspecify.annotations.NullMarked;
