package dev.flashgate.cli.machine;

import dev.flashgate.stack.Recovery;
import dev.flashgate.stack.Services;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Put a one-machine stack back to a backup, and start it. Its present data is set aside.")
public final class RestoreCommand implements Callable<Integer> {
    static final String PAUSED = "Every unfinished sale is paused. Settle the lost orders, then resume or end it.";

    @Parameters(paramLabel = "FOLDER", description = "A folder that ./flashgate backup made.")
    Path backup;

    @Mixin
    StackFolder folder;

    @Override
    public Integer call() throws IOException {
        if (folder.isInstalled()) {
            Services.restore(backup, System.err::println);
        } else {
            Stack stack = folder.stack();
            new Recovery(stack).restore(backup);
            stack.up(System.err::println);
        }
        System.out.println("Restored. Orders made since the backup are only in the data.replaced-* folders.");
        System.out.println(PAUSED);
        return 0;
    }
}
