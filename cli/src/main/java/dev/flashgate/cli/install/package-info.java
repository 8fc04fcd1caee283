/** Puts Flashgate on a machine as systemd services, and packs the archive that does so without the sources. */
@NullMarked
package dev.flashgate.cli.install;

import org.jspecify.annotations.NullMarked;
