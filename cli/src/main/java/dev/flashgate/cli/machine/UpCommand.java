package dev.flashgate.cli.machine;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Table;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.DemoSale;
import dev.flashgate.stack.Installation;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.Services;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import dev.flashgate.stack.StackFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "up",
        description =
                "Start a local stack on 127.0.0.1, with a demo sale and a demo shop. Once installed, start the services.")
public final class UpCommand implements Callable<Integer> {
    @Mixin
    StackFolder folder;

    @Option(
            names = "--port",
            description = "The buyers' port, and the first of 40 that the stack may use (8080, or as last time).")
    @Nullable
    Integer port;

    @Option(
            names = "--cluster",
            description = "2 edge workers, 2 backends, MySQL with 2 replicas, and a Redis Cluster of 6 nodes.")
    boolean cluster;

    @Option(names = "--detach", description = "Return once it serves, and leave it running.")
    boolean detach;

    @Option(
            names = "--demo",
            negatable = true,
            description = "Whether to run the demo sale and shop (yes, or as last time).")
    @Nullable
    Boolean demo;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (folder.isInstalled()) {
            startServices();
            return 0;
        }
        Stack stack = folder.stack(layout());
        List<Daemon> runningBefore = stack.daemons().filter(Daemon::isRunning).toList();
        var serving = new AtomicBoolean();
        Thread starter = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!serving.get()) {
                starter.interrupt(); // so that it launches nothing more
            }
            // A failed start must not take down a stack that was already running.
            if (serving.get() ? !detach : runningBefore.isEmpty()) {
                stop(stack);
            }
        }));
        StackFile running = stack.up(System.err::println);
        serving.set(true);
        announce(stack, running);
        if (!detach) {
            while (stack.daemons().anyMatch(Daemon::isRunning)) {
                Thread.sleep(Duration.ofSeconds(1));
            }
        }
        return 0;
    }

    private void startServices() throws IOException {
        if (port != null || cluster || requireNonNullElse(demo, false)) {
            throw new Failure(
                    "systemd runs the servers in " + folder.path() + ", as " + Installation.HERE.settingsFile()
                            + " says: leave out --port, --cluster and --demo, or use another --dir");
        }
        Services.start(System.err::println);
        System.out.println("Flashgate is up, under systemd.");
    }

    private Layout layout() throws IOException {
        Layout last = StackFile.read(folder.path()).map(StackFile::layout).orElse(null);
        if (last == null) {
            return new Layout(requireNonNullElse(port, Layout.DEFAULT_PORT), cluster, requireNonNullElse(demo, true));
        }
        if ((cluster && !last.cluster()) || (last.cluster() && port != null && port != last.port())) {
            throw new Failure("the stack in " + folder.path()
                    + " cannot become a cluster, nor a cluster move to other ports: use another --dir");
        }
        var wanted = new Layout(
                requireNonNullElse(port, last.port()), last.cluster(), requireNonNullElse(demo, last.demo()));
        if (!wanted.equals(last) && new Stack(folder.path(), last).daemons().anyMatch(Daemon::isRunning)) {
            throw new Failure("the stack in " + folder.path() + " is running on port " + last.port()
                    + " with other options: stop it first with ./flashgate down");
        }
        return wanted;
    }

    private void announce(Stack stack, StackFile running) {
        var rows = new ArrayList<List<String>>();
        if (stack.layout().demo()) {
            rows.add(List.of("Click here to buy", running.publicUrl() + "/s/" + DemoSale.ID + "/"));
            rows.add(List.of("A sale with sizes", running.publicUrl() + "/s/" + DemoSale.WITH_SIZES_ID + "/"));
            rows.add(List.of("Demo shop", Layout.url(stack.layout().shopPort()) + "/"));
        }
        rows.add(List.of("Couriers' board", running.publicUrl() + "/couriers/"));
        rows.add(List.of("Console", running.adminUrl() + "/console/"));
        rows.add(List.of("Buyers' port", running.publicUrl()));
        rows.add(List.of("Operator port", running.adminUrl()));
        rows.add(List.of("Keys", stack.folder().resolve("stack.json").toString()));
        String howToStop =
                detach ? "Stop it with: ./flashgate down --dir '" + stack.folder() + "'" : "Ctrl-C stops it.";
        System.out.println(
                "\nFlashgate is up. " + howToStop + "\n" + Table.of(rows).indent(2));
    }

    private static void stop(Stack stack) {
        try {
            stack.down();
        } catch (IOException e) {
            System.err.println("flashgate: " + e);
        }
    }
}
