package dev.flashgate.stack;

import static java.util.stream.Collectors.joining;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A server's process. It leads a session of its own, so that it outlives the command that started it. A process counts
 * as this server's only if it is in that session and works in the server's folder, so a reused pid is never hit.
 */
public final class Daemon {
    private static final Duration START_TIME = Duration.ofMinutes(3);
    private static final Duration STOP_TIME = Duration.ofSeconds(30);

    private final Server server;
    private final Path folder;
    /** Where in the log the output of the launch that is being awaited begins. */
    private OptionalLong launchedAt = OptionalLong.empty();

    public Daemon(Server server, Path stackFolder) {
        this.server = server;
        this.folder = stackFolder.resolve(server.name());
    }

    public Server server() {
        return server;
    }

    public Path folder() {
        return folder;
    }

    public OptionalLong pid() {
        long session = session();
        return belongs(session, session) ? OptionalLong.of(session) : OptionalLong.empty();
    }

    public boolean isRunning() {
        return pid().isPresent();
    }

    /** Clears away what a killed predecessor left running, and fails if a port is another program's. */
    public void claimPorts() {
        kill();
        for (int port : server.ports()) {
            // A process that was just killed can hold its socket for a moment longer.
            if (!Waiting.until(Duration.ofSeconds(1), () -> isFree(port))) {
                throw new Failure("port " + port + ", for " + server.name()
                        + ", is taken: stop what uses it, or pick another range with --port");
            }
        }
    }

    public void launch() throws IOException {
        ProcessBuilder command = server.command(folder);
        var words = new ArrayList<>(List.of("setsid"));
        words.addAll(command.command());
        launchedAt = OptionalLong.of(log().size());
        Process process = command.command(words)
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log().file().toFile()))
                .start();
        Files.writeString(folder.resolve("session"), Long.toString(process.pid()));
        Waiting.until(START_TIME, () -> isRunning() || !process.isAlive());
    }

    /** Launches it unless it runs, and waits until it serves. */
    public void start() throws IOException {
        if (!isRunning()) {
            launch();
        }
        awaitReady();
    }

    public void awaitReady() {
        if (!becomesReady() && !(mendAndLaunch() && becomesReady())) {
            throw new Failure(server.name() + " did not start (" + lastComplaint() + "): see " + log().file());
        }
    }

    private boolean becomesReady() {
        return Waiting.until(START_TIME, () -> hasExited() || server.isReady()) && !hasExited();
    }

    private boolean mendAndLaunch() {
        try {
            if (isRunning()
                    || launchedAt.isEmpty()
                    || !server.mendFailedStart(folder, log().readFrom(launchedAt.getAsLong()))) {
                return false;
            }
            launch();
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Says whether it had to be restarted. */
    boolean tend() throws IOException {
        if (!isRunning()) {
            return false;
        }
        server.tend(folder);
        boolean restarting = server.needsRestart(folder);
        if (restarting) {
            stop();
            launch();
        }
        return restarting;
    }

    public void stop() {
        signal("CONT");
        signalLeader(server.stopSignal());
        Waiting.until(STOP_TIME, () -> !isRunning());
        kill();
    }

    public void kill() {
        var doomed = new HashSet<Long>();
        Waiting.until(STOP_TIME, () -> {
            // Again and again, since a member may fork between the look and the signal.
            List<Long> left = members();
            send("KILL", left);
            doomed.addAll(left);
            return left.isEmpty() && doomed.stream().allMatch(Daemon::hasLetGo);
        });
    }

    public void signalLeader(String name) {
        pid().ifPresent(pid -> send(name, List.of(pid)));
    }

    /** Signals the process and its children. */
    public void signal(String name) {
        send(name, members());
    }

    public static boolean isFree(int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** A dying process keeps its sockets and file locks until its last thread is gone. */
    private static boolean hasLetGo(long pid) {
        try {
            String status = Files.readString(Path.of("/proc/" + pid, "status"), StandardCharsets.ISO_8859_1);
            return status.contains("\nState:\tZ") && status.contains("\nThreads:\t1\n");
        } catch (IOException e) {
            return true;
        }
    }

    /** One look is not enough: a process that has just been launched can be missed for a moment. */
    private boolean hasExited() {
        return !Waiting.until(Duration.ofSeconds(1), this::isRunning);
    }

    private String lastComplaint() {
        try (Stream<String> lines = Files.lines(log().file(), StandardCharsets.ISO_8859_1)) {
            Pattern complaint = Pattern.compile("(?i)\\s*reason:.*|\\S.*(error|emerg|exception).*");
            return lines.reduce((earlier, later) -> complaint.matcher(earlier).matches()
                                    && !complaint.matcher(later).matches()
                            ? earlier
                            : later)
                    .orElse("nothing was logged")
                    .strip();
        } catch (IOException e) {
            return e.toString();
        }
    }

    OutputLog log() {
        return new OutputLog(folder.resolve("output.log"));
    }

    public static void send(String signal, List<Long> pids) {
        if (pids.isEmpty()) {
            return;
        }
        String targets = pids.stream().map(String::valueOf).collect(joining(" "));
        try {
            new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + targets)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Long> members() {
        long session = session();
        return ProcessHandle.allProcesses()
                .map(ProcessHandle::pid)
                .filter(pid -> belongs(pid, session))
                .toList();
    }

    private long session() {
        try {
            return Long.parseLong(Files.readString(folder.resolve("session")));
        } catch (IOException | NumberFormatException e) {
            return -1;
        }
    }

    private boolean belongs(long pid, long session) {
        Path process = Path.of("/proc/" + pid);
        try {
            String stat = Files.readString(process.resolve("stat"), StandardCharsets.ISO_8859_1);
            String[] afterName = stat.substring(stat.lastIndexOf(')') + 2).split(" ", 5);
            return Long.parseLong(afterName[3]) == session
                    && Files.readSymbolicLink(process.resolve("cwd")).startsWith(folder.toRealPath());
        } catch (IOException e) {
            return false;
        }
    }
}
