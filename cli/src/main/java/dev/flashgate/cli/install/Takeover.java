package dev.flashgate.cli.install;

import dev.flashgate.base.Commands;
import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.stack.Installation;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.Role;
import dev.flashgate.stack.Settings;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import dev.flashgate.stack.StackFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Copies the data and settings of a stack that {@code up} made to the services. The stack stays as a stopped copy. */
public record Takeover(Stack stack, Installation installation) {
    /** Empty if it has been done. */
    public static Optional<Takeover> of(Path folder, Installation installation) throws IOException {
        if (Files.exists(mysqlFolder(installation))) {
            if (Files.exists(folder.resolve(StackFolder.TAKEN_OVER))) {
                return Optional.empty();
            }
            throw new Failure(mysqlFolder(installation)
                    + " already holds a database: if you do not need it, run flashgate down and move it away");
        }
        Layout layout = StackFile.read(folder)
                .orElseThrow(() ->
                        new Failure("--from must name the folder of a stack, and " + folder + " has no stack.json"))
                .layout();
        if (layout.cluster()) {
            throw new Failure(
                    "the stack in " + folder
                            + " is a --cluster, and the services are one of each server: docs/deployment.md says how to move its data");
        }
        if (Files.exists(folder.resolve("restored"))) {
            throw new Failure(
                    "the stack in " + folder + " is halfway through a restore: finish it with ./flashgate up");
        }
        return Optional.of(new Takeover(new Stack(folder, layout), installation));
    }

    /** As the services will have them. */
    Settings settings() throws IOException {
        return Settings.read(List.of(stack.folder().resolve(Settings.FILE_NAME)))
                .withDefaults(stack.layout().addresses());
    }

    /** MySQL's folder appears last, so an attempt that was interrupted is made again from its start. */
    public void run() throws IOException {
        Path old = stack.folder();
        Path state = Files.createDirectories(installation.state());
        stack.down();
        Files.setOwner(old.resolve("stack.json"), Files.getOwner(old));
        Files.writeString(
                old.resolve(StackFolder.TAKEN_OVER), "Its data went to " + state + " at " + Instant.now() + ".\n");

        Path settings = installation.settingsFile();
        if (Files.exists(settings)) {
            Files.move(settings, Path.of(settings + ".replaced-" + Instant.now().toEpochMilli()));
        }
        PrivateFiles.write(settings, Files.readString(old.resolve(Settings.FILE_NAME)));
        SettingsFile.addMissing(settings, stack.layout().addresses());

        if (Files.exists(old.resolve("cdn")) && !Files.isSameFile(old, state)) {
            copy(old.resolve("cdn"), state.resolve("cdn"));
        }
        copy(stack.daemon("redis-1").folder(), state.resolve(Role.REDIS.toString()));
        Path draft = PrivateFiles.createFolder(state.resolve("mysql.partial"));
        copy(stack.daemon("mysql-1").folder().resolve("data"), draft.resolve("data"));
        Commands.run(List.of("sync", "--file-system", state.toString()));
        Files.move(draft, mysqlFolder(installation));
    }

    private static Path mysqlFolder(Installation installation) {
        return installation.state().resolve(Role.MYSQL.toString());
    }

    private static void copy(Path from, Path to) throws IOException {
        PrivateFiles.deleteTree(to);
        PrivateFiles.copyTree(from, to);
    }
}
