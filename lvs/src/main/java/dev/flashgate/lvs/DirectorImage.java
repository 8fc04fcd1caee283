package dev.flashgate.lvs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.stream.Collectors.joining;

import dev.flashgate.base.Commands;
import dev.flashgate.base.Failure;
import dev.flashgate.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a director boots, picked from the Debian packages that bootstrap/lvs.sh unpacked into {@code system}. */
record DirectorImage(Path system) {
    private static final String LIBRARIES = "lib/x86_64-linux-gnu";
    private static final String LOADER = "ld-linux-x86-64.so.2";
    private static final Pattern LIBRARY_IN_LISTING = Pattern.compile("(?m)^\\s*lib\\S+ => (.+) \\(0x");
    /** The network card's drivers and IPVS, with what they depend on. */
    private static final String MODULES =
            ".*/(virtio\\w*|(net_)?failover|ip_vs\\w*|nf_conntrack|nf_defrag_ipv[46]|libcrc32c)\\.ko(\\.xz)?";

    Path kernel() throws IOException {
        return find("boot/vmlinuz-.*").getFirst();
    }

    /** Packs an initramfs in which keepalived runs with this director's generated files. */
    Path pack(Host director, ConfigFolder configs, Path folder) throws IOException {
        Path root = Files.createDirectories(folder.resolve(director.name()));
        Path busybox = find("(usr/)?bin/busybox").getFirst();
        Path keepalived = find("usr/sbin/keepalived").getFirst();
        Path loader = find("(usr/)?" + LIBRARIES + "/" + LOADER).getFirst();
        copyInto(root.resolve("bin"), List.of(busybox, keepalived));
        copyInto(root.resolve("lib64"), List.of(loader));
        copyInto(root.resolve(LIBRARIES), librariesOf(keepalived, loader));
        String release = kernel().getFileName().toString().substring("vmlinuz-".length());
        copyInto(root.resolve("lib/modules/" + release), find(MODULES));
        copyInto(root, List.of(configs.keepalivedConf(director.address()), configs.directorScript()));
        Files.setPosixFilePermissions(
                Files.writeString(root.resolve("init"), Project.template("lvs-director-init.sh")),
                PosixFilePermissions.fromString("rwxr-xr-x"));
        return archive(busybox, root, folder.resolve(director.name() + ".cpio"));
    }

    private List<Path> librariesOf(Path program, Path loader) throws IOException {
        String searchPath = system.resolve(LIBRARIES) + ":" + system.resolve("usr/" + LIBRARIES);
        String listing =
                Commands.run(List.of(loader.toString(), "--library-path", searchPath, "--list", program.toString()));
        return LIBRARY_IN_LISTING
                .matcher(listing)
                .results()
                .map(match -> Path.of(match.group(1)))
                .toList();
    }

    private List<Path> find(String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(system)) {
            List<Path> found = files.filter(
                            file -> system.relativize(file).toString().matches(pattern))
                    .toList();
            if (found.isEmpty()) {
                throw new Failure(system + " lacks " + pattern + ": delete that folder and run this again");
            }
            return found;
        }
    }

    private static void copyInto(Path folder, List<Path> files) throws IOException {
        Files.createDirectories(folder);
        for (Path file : files) {
            Files.copy(file, folder.resolve(file.getFileName()), COPY_ATTRIBUTES);
        }
    }

    private static Path archive(Path busybox, Path root, Path archive) throws IOException {
        Process cpio = new ProcessBuilder(busybox.toString(), "cpio", "-o", "-H", "newc")
                .directory(root.toFile())
                .redirectOutput(archive.toFile())
                .start();
        try (Stream<Path> files = Files.walk(root);
                var names = cpio.outputWriter(UTF_8)) {
            names.write(files.map(file -> "./" + root.relativize(file) + "\n").collect(joining()));
        }
        if (cpio.onExit().join().exitValue() != 0) {
            throw new Failure("could not write " + archive);
        }
        return archive;
    }
}
