package dev.flashgate.cli.machine;

import dev.flashgate.cli.stack.MysqlServer;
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
        MysqlServer master = place.stores().master();
        Path folder = target.toAbsolutePath().normalize();
        master.copyDataTo(folder);
        System.out.println(
                master.name() + " has written " + folder + ". Keep the settings file with it: it has the passwords.");
        return 0;
    }
}
