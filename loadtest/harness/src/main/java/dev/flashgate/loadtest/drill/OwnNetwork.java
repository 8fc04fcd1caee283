package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Commands;
import dev.flashgate.base.Failure;
import dev.flashgate.stack.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A network namespace of the drill's own, in which it may drop packets without touching the machine's routes. */
final class OwnNetwork {
    private static final String MARK = "FLASHGATE_DRILL_NETWORK";
    private static final Pattern SOCKET = Pattern.compile(":(\\d+)\\s+\\S+:(\\d+)\\s+users:.*?pid=(\\d+)");

    private OwnNetwork() {}

    /** Whether this process was started by {@link #rerun}, and so has left its parent's network. */
    static boolean isEntered() throws IOException {
        return System.getenv(MARK) != null && !System.getenv(MARK).equals(name());
    }

    /** Runs the command again in one, and returns its exit status. Empty if this machine does not allow that. */
    static OptionalInt rerun(List<String> arguments) throws IOException {
        var unshare = new ArrayList<>(List.of("unshare", "--net", "--mount"));
        if (!Programs.isRoot()) {
            unshare.add("--map-root-user");
        }
        if (!Commands.succeeds(Stream.concat(unshare.stream(), Stream.of("ip", "link", "set", "lo", "up"))
                .toList())) {
            return OptionalInt.empty();
        }
        Collections.addAll(
                unshare,
                Programs.java().toString(),
                "-XX:+UseSerialGC",
                "-jar",
                Programs.commandJar().toString());
        unshare.addAll(arguments);
        var command = new ProcessBuilder(unshare).inheritIO();
        command.environment().put(MARK, name());
        Process drill = command.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            drill.destroy();
            drill.onExit().join();
        }));
        return OptionalInt.of(drill.onExit().join().exitValue());
    }

    /** Moves loopback's own rule back, so that others can come before it. */
    static void prepare() throws IOException {
        ip("link set lo up");
        ip("rule add pref 100 table local");
        ip("rule del pref 0");
    }

    /** Drops every packet of the connections that one process has to these ports. Adds them to {@code cut}. */
    static void cut(long pid, Set<Integer> ports, Set<Integer> cut) throws IOException {
        for (MatchResult socket : SOCKET.matcher(Commands.run("ss --tcp --numeric --processes --no-header"))
                .results()
                .toList()) {
            int ownPort = Integer.parseInt(socket.group(1));
            if (Long.parseLong(socket.group(3)) == pid
                    && ports.contains(Integer.parseInt(socket.group(2)))
                    && cut.add(ownPort)) {
                ip("rule add pref 1 ipproto tcp sport " + ownPort + " blackhole");
                ip("rule add pref 1 ipproto tcp dport " + ownPort + " blackhole");
            }
        }
    }

    static void heal() throws IOException {
        ip("rule flush pref 1");
    }

    private static void ip(String command) throws IOException {
        if (!isEntered()) {
            throw new Failure("the drill changes routes only in a network namespace of its own");
        }
        Commands.run("ip " + command);
    }

    private static String name() throws IOException {
        return Files.readSymbolicLink(Path.of("/proc/self/ns/net")).toString();
    }
}
