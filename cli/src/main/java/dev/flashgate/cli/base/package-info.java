/** What all commands share: where the project's files are, templates, JSON, and failures that are told in one line. */
@NullMarked
package dev.flashgate.cli.base;

import org.jspecify.annotations.NullMarked;
