package dev.flashgate.cli.install;

import static java.util.Map.entry;

import dev.flashgate.base.Project;
import dev.flashgate.stack.Installation;
import dev.flashgate.stack.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The servers' systemd units.
 *
 * @param cdnDir the setting of that name, or empty
 */
public record Units(Installation installation, String cdnDir) {
    public void write(List<Role> roles, Path folder) throws IOException {
        String template = Files.readString(Project.file("systemd/flashgate.service.mustache"));
        for (Role role : roles) {
            Files.writeString(folder.resolve(role.unit()), Project.fill(template, values(role)));
        }
    }

    private Map<String, Object> values(Role role) {
        return Map.ofEntries(
                entry("role", role),
                entry("name", role.service()),
                entry("store", role.isStore()),
                entry("backend", role == Role.BACKEND),
                entry("edge", role == Role.EDGE),
                entry("after", startedBefore(role).map(Role::unit).toList()),
                entry("writable", writable(role)),
                entry("user", Installation.USER),
                entry("home", installation.home()),
                entry("state", installation.state()),
                entry("settings", installation.settingsFile()),
                entry("restoreMark", installation.restoreMark()));
    }

    private static Stream<Role> startedBefore(Role role) {
        return Stream.of(Role.values()).filter(other -> !role.isStore() && other.compareTo(role) < 0);
    }

    /** Beside its state. */
    private List<String> writable(Role role) {
        return switch (role) {
            case MYSQL -> List.of(installation.backups().toString());
            case BACKEND -> cdnDir.isEmpty() ? List.of() : List.of(cdnDir.replace("%", "%%"));
            case REDIS, EDGE -> List.of();
        };
    }
}
