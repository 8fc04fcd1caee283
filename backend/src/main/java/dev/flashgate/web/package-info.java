/** What all endpoints share: how request bodies are read, and how errors are told. */
@NullMarked
package dev.flashgate.web;

import org.jspecify.annotations.NullMarked;
