package dev.flashgate.cli.machine;

import dev.flashgate.base.Failure;
import dev.flashgate.stack.Installation;
import dev.flashgate.stack.MysqlServer;
import dev.flashgate.stack.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Copy MySQL's data at one instant, while sales go on.")
public final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FOLDER", description = "A new folder on the master's machine.")
    Path target;

    @Mixin
    Place place;

    @Override
    public Integer call() throws IOException {
        Path folder = target.toAbsolutePath().normalize();
        Path allowed = Installation.HERE.backups();
        // Its /tmp is its own, so a backup there would seem to work, and be gone at the next restart.
        if (place.folder.isInstalled()
                && Installation.HERE.roles().contains(Role.MYSQL)
                && !folder.startsWith(allowed)) {
            throw new Failure("the MySQL service may write backups only in " + allowed + ": name a new folder there");
        }
        MysqlServer master = place.stores().master();
        master.copyDataTo(folder);
        System.out.println(
                master.name() + " has written " + folder + ". Keep the settings file with it: it has the passwords.");
        return 0;
    }
}
