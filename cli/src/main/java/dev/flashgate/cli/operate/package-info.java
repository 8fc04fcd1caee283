/** The operator's commands. They work against any deployment's operator port. */
@NullMarked
package dev.flashgate.cli.operate;

import org.jspecify.annotations.NullMarked;
