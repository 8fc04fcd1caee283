package dev.flashgate.cli.machine;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "link", description = "Form the Redis Cluster, and wait for MySQL's group. Safe to repeat.")
public final class LinkCommand implements Callable<Integer> {
    @Mixin
    Place place;

    @Override
    public Integer call() throws IOException {
        System.out.println(place.stores().link(System.err::println).name() + " is the MySQL master.");
        return 0;
    }
}
