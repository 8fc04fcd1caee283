package dev.flashgate.cli.stack;

import dev.flashgate.cli.base.Failure;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "promote", description = "Replace a local cluster's MySQL master with its most complete replica.")
public final class PromoteCommand implements Callable<Integer> {
    @Mixin
    StackFolder folder;

    @Override
    public Integer call() throws IOException {
        var stack = new Stack(folder.path(), StackFile.require(folder.path()).layout());
        if (!stack.layout().cluster()) {
            throw new Failure("this stack has no replica; only one started with --cluster does");
        }
        stack.promote();
        System.out.println(
                stack.mysql().name() + " is the master. ./flashgate up brings the old one back as a replica.");
        return 0;
    }
}
