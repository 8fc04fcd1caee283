package dev.flashgate.cli.machine;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "link", description = "Set up MySQL replication and the Redis Cluster. Safe to repeat.")
public final class LinkCommand implements Callable<Integer> {
    @Mixin
    Place place;

    @Override
    public Integer call() throws IOException {
        System.out.println(place.stores().link().name() + " is the MySQL master.");
        return 0;
    }
}
