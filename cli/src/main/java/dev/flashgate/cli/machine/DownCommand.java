package dev.flashgate.cli.machine;

import dev.flashgate.stack.Services;
import dev.flashgate.stack.StackFolder;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "down", description = "Stop a local stack, or the installed services. Its data stays.")
public final class DownCommand implements Callable<Integer> {
    @Mixin
    StackFolder folder;

    @Override
    public Integer call() throws IOException {
        if (folder.isInstalled()) {
            Services.stop();
        } else {
            folder.stack().down();
        }
        System.out.println((folder.isInstalled() ? "Stopped until flashgate up, or the next boot." : "Stopped.")
                + " The data is kept in " + folder.path());
        return 0;
    }
}
