/** Keeps uploaded pictures in MySQL, from where they reach every CDN directory and every edge. */
@NullMarked
package dev.flashgate.media;

import org.jspecify.annotations.NullMarked;
