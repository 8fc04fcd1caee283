package dev.flashgate.cli.machine;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "clear-redis",
        description = "Remove the sales' copies from Redis, as a restored MySQL needs. Backends rebuild them.")
public final class ClearRedisCommand implements Callable<Integer> {
    @Mixin
    Place place;

    @Override
    public Integer call() throws IOException {
        place.stores().clearCopies();
        return 0;
    }
}
