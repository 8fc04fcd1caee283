package dev.flashgate.cli.install;

import static java.util.Objects.requireNonNull;

import dev.flashgate.base.Commands;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Project;
import dev.flashgate.stack.Installation;
import dev.flashgate.stack.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files that Flashgate runs from. */
final class Release {
    private static final List<String> SHIPPED = List.of("""
            flashgate bootstrap environment.yml README.md README.zh-CN.md CHANGELOG.md LICENSE docs systemd monitoring
            backend/target/flashgate-backend.jar backend/target/lib backend/target/bundles
            cli/target/flashgate-cli.jar cli/target/lib
            edge/conf edge/lua lvs/templates edge/redis web sql/replication loadtest/wrk loadtest/plain-nginx.conf.mustache""".split("\\s+"));

    private Release() {}

    /** Makes a new folder, which anyone can read and only its owner can change. */
    static void copyTo(Path folder) throws IOException {
        PrivateFiles.deleteTree(folder);
        for (String name : SHIPPED) {
            PrivateFiles.copyTree(Project.file(name), withParents(folder.resolve(name)));
        }
        new Units(Installation.HERE, "").write(List.of(Role.values()), folder.resolve("systemd"));
        Commands.run(List.of("chmod", "--recursive", "u+w,go-w,a+rX", folder.toString()));
    }

    /** Moves a copy into place. Whatever else is there stays. */
    static void replace(Path copy, Path home) throws IOException {
        for (String name : SHIPPED) {
            PrivateFiles.deleteTree(home.resolve(name));
            Files.move(copy.resolve(name), withParents(home.resolve(name)));
        }
        PrivateFiles.deleteTree(copy);
    }

    private static Path withParents(Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }
}
