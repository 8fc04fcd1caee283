package dev.flashgate.cli.stack;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "down", description = "Stop a local stack. Its data stays.")
public final class DownCommand implements Callable<Integer> {
    @Mixin
    StackFolder folder;

    @Override
    public Integer call() throws IOException {
        new Stack(folder.path(), StackFile.require(folder.path()).layout()).down();
        System.out.println("Stopped. The data is kept in " + folder.path());
        return 0;
    }
}
