package dev.flashgate.stack;

import dev.flashgate.base.PrivateFiles;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** One program of a stack. */
public interface Server {
    /** Also the name of its folder. */
    String name();

    /** Every port it listens on, the main one first. */
    List<Integer> ports();

    /** Writes its config into its folder, and returns the command that runs it there in the foreground. */
    ProcessBuilder prepare(Path folder) throws IOException;

    boolean isReady();

    /** Upkeep while it runs, or is still starting. Called about once a second, on a thread that has no other work. */
    default void tend(Path folder) throws IOException {}

    /** Whether its upkeep has prepared something that takes a restart. */
    default boolean needsRestart(Path folder) {
        return false;
    }

    /** After it has exited: removes what kept it from starting, if its output shows that. Says whether to try again. */
    default boolean mendFailedStart(Path folder, String output) throws IOException {
        return false;
    }

    default ProcessBuilder command(Path folder) throws IOException {
        ProcessBuilder command = prepare(PrivateFiles.createFolder(folder)).directory(folder.toFile());
        // Lets malloc use huge pages. In a virtual machine, address translation is a large part of every server's time.
        command.environment().putIfAbsent("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
        return command;
    }

    default StackFile.Member describe(long pid) {
        return new StackFile.Member(name(), name().replaceAll("-\\d+$", ""), pid, ports().getFirst(), null, null, null);
    }

    /** The signal that lets it finish its work and exit. */
    default String stopSignal() {
        return "TERM";
    }

    static boolean answers(Address address, String path, String key) {
        try {
            var connection = (HttpURLConnection)
                    URI.create("http://" + address + path).toURL().openConnection(Proxy.NO_PROXY);
            connection.setRequestProperty("Authorization", "Bearer " + key);
            connection.setConnectTimeout(1000);
            connection.setReadTimeout(2000);
            int status = connection.getResponseCode();
            connection.disconnect();
            return status == 200;
        } catch (IOException e) {
            return false;
        }
    }
}
