package dev.flashgate.cli.install;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.flashgate.base.Commands;
import dev.flashgate.base.Failure;
import dev.flashgate.stack.Installation;
import dev.flashgate.stack.Role;
import dev.flashgate.stack.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** The services' settings, which root writes and their user reads. */
final class SettingsFile {
    private static final String FILE_SETTINGS = ".*\\.(certificate|key|ca-file|template)";

    private SettingsFile() {}

    static void addMissing(Path file, Map<String, String> values) throws IOException {
        Settings present = Settings.read(List.of(file));
        String lines = new TreeMap<>(values)
                .entrySet().stream()
                        .filter(value -> present.get(value.getKey(), "").isEmpty())
                        .map(value -> "flashgate." + value + "\n")
                        .collect(joining());
        if (!lines.isEmpty()) {
            Files.writeString(file, "\n# Where the servers listen.\n" + lines, StandardOpenOption.APPEND);
        }
    }

    /** With whatever is beside it, such as certificates. */
    static void share(Path file) throws IOException {
        String folder =
                Files.createDirectories(requireNonNull(file.getParent())).toString();
        Commands.run(List.of("chgrp", "--recursive", Installation.USER, folder));
        Commands.run(List.of("chmod", "--recursive", "g+rX", folder));
    }

    /** Root can open any file, so the question is put as a service. */
    static void requireUsable(Settings settings, List<Role> roles) {
        for (String name : new TreeSet<>(Settings.NAMES)) {
            String path = settings.get(name, "");
            if (!path.isEmpty()
                    && name.matches(FILE_SETTINGS)
                    && isOpenedBy(name, roles)
                    && !serviceFinds("-r", path)) {
                throw new Failure("the services cannot read %s, which flashgate.%s names: put it in /etc/flashgate"
                        .formatted(path, name));
            }
        }
        String pages = settings.plain("cdn-dir", "");
        if (!pages.isEmpty() && roles.contains(Role.BACKEND) && !serviceFinds("-w", pages)) {
            throw new Failure(
                    "the services cannot write to %s, which flashgate.cdn-dir names: make it the user %s's, outside /home and /tmp"
                            .formatted(pages, Installation.USER));
        }
    }

    private static boolean isOpenedBy(String name, List<Role> roles) {
        return switch (name) {
            case "page.template" -> roles.contains(Role.BACKEND);
            case "mysql.ca-file" -> roles.contains(Role.BACKEND) || roles.contains(Role.MYSQL);
            case "redis.ca-file" -> !roles.equals(List.of(Role.MYSQL));
            default -> roles.stream().anyMatch(role -> name.startsWith(role + "."));
        };
    }

    private static boolean serviceFinds(String test, String path) {
        return Commands.succeeds(List.of(
                "systemd-run",
                "--wait",
                "--collect",
                "--uid=" + Installation.USER,
                "--property=ProtectHome=yes",
                "--property=PrivateTmp=yes",
                "test",
                test,
                path));
    }
}
