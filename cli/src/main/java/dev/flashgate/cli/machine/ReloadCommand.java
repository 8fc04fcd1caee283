package dev.flashgate.cli.machine;

import dev.flashgate.stack.EdgeServer;
import dev.flashgate.stack.Role;
import dev.flashgate.stack.Services;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "reload", description = "Give this machine's edge its new settings and certificate, without a pause.")
public final class ReloadCommand implements Callable<Integer> {
    @Mixin
    Place place;

    @Override
    public Integer call() throws IOException {
        if (place.isLocalStack()) {
            place.localStack().reloadEdge();
        } else if (place.isOutsideService(Role.EDGE)) {
            Services.reloadEdge();
        } else {
            var edge = new EdgeServer(place.settings());
            edge.reload(place.folder.path().resolve(edge.name()));
        }
        System.out.println("The edge is reloading.");
        return 0;
    }
}
