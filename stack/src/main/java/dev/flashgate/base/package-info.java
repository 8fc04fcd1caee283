/** What all commands share: where the project's files are, templates, JSON, and failures that are told in one line. */
@NullMarked
package dev.flashgate.base;

import org.jspecify.annotations.NullMarked;
