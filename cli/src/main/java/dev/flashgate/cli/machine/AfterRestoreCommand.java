package dev.flashgate.cli.machine;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "after-restore",
        description = "Make a restored MySQL safe to sell from. Run it before any backend starts.")
public final class AfterRestoreCommand implements Callable<Integer> {
    @Mixin
    Place place;

    @Override
    public Integer call() throws IOException {
        place.stores().afterRestore();
        System.out.println(RestoreCommand.PAUSED);
        return 0;
    }
}
