package dev.flashgate.lvs;

import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Runs the {@link FailoverCheck} as the first process of new network, mount and process namespaces. However it ends,
 * the kernel then ends every server and removes every link, and the machine's own network is never touched.
 */
@Command(
        name = "check",
        description = "Buy through a VIP in a private network, before and after losing a director and an edge."
                + " Needs root. Exits with 1 on failure.")
final class CheckCommand implements Callable<Integer> {
    /** setsid leaves Ctrl-C to this process, and setpriv ends the namespaces even if this process is killed. */
    private static final List<String> ISOLATED = List.of(
            "setsid", "setpriv", "--pdeathsig=KILL", "unshare", "--net", "--pid", "--mount-proc", "--kill-child");

    @Option(names = "--keep", description = "Keep the folder with the configs and logs.")
    boolean keep;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("flashgate-lvs-");
        var words = new ArrayList<>(ISOLATED);
        words.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                FailoverCheck.class.getName(),
                folder.toString()));
        Process check = new ProcessBuilder(words).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(check, folder)));
        return check.waitFor() == 0 ? 0 : 1;
    }

    private void cleanUp(Process check, Path folder) {
        List<ProcessHandle> inside = check.descendants().toList();
        check.destroyForcibly();
        Waiting.until(Duration.ofSeconds(10), () -> inside.stream().noneMatch(ProcessHandle::isAlive));
        if (keep) {
            System.err.println("The configs and logs are in " + folder);
            return;
        }
        try {
            PrivateFiles.deleteTree(folder);
        } catch (IOException e) {
            System.err.println("flashgate: could not remove " + folder + ": " + e);
        }
    }
}
