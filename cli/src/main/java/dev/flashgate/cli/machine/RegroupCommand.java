package dev.flashgate.cli.machine;

import dev.flashgate.base.Failure;
import dev.flashgate.stack.MysqlServer;
import dev.flashgate.stack.Recovery;
import dev.flashgate.stack.Stores;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "regroup",
        description =
                "Go on from the MySQL servers that are left, when most of the group is lost for good. It can lose orders.")
public final class RegroupCommand implements Callable<Integer> {
    @Mixin
    Place place;

    @Override
    public Integer call() throws IOException {
        Stores stores = place.stores();
        if (stores.mysql().size() == 1) {
            throw new Failure("flashgate.mysql.hosts names one MySQL, and no group");
        }
        MysqlServer survivor = place.isLocalStack() ? new Recovery(place.localStack()).regroup() : stores.regroup();
        System.out.println(
                survivor.name() + " has started the group anew. New servers in the lost ones' places copy it.");
        if (place.isLocalStack()) {
            place.localStack().up(System.err::println);
        }
        System.out.println(RestoreCommand.PAUSED);
        return 0;
    }
}
