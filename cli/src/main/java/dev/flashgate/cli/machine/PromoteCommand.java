package dev.flashgate.cli.machine;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.stack.Recovery;
import dev.flashgate.cli.stack.Stack;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "promote", description = "Replace the MySQL master with its most complete replica.")
public final class PromoteCommand implements Callable<Integer> {
    @Mixin
    Place place;

    @Override
    public Integer call() throws IOException {
        if (!place.isLocalStack()) {
            System.out.println(
                    place.stores().promote().name() + " is the master. Wins wait until a replica follows it.");
            return 0;
        }
        Stack stack = place.localStack();
        if (!stack.layout().cluster()) {
            throw new Failure("this stack has no replica; only one started with --cluster does");
        }
        new Recovery(stack).promote();
        System.out.println(
                stack.mysql().name() + " is the master. ./flashgate up brings the old one back as a replica.");
        return 0;
    }
}
