package dev.flashgate.cli.stack;

import java.io.IOException;
import java.net.HttpURLConnection;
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

    default StackFile.Member describe(long pid) {
        return new StackFile.Member(name(), name().replaceAll("-\\d+$", ""), pid, ports().getFirst(), null, null, null);
    }

    /** The signal that lets it finish its work and exit. */
    default String stopSignal() {
        return "TERM";
    }

    static boolean answers(int port, String path, String key) {
        try {
            var connection = (HttpURLConnection)
                    URI.create(Layout.url(port) + path).toURL().openConnection(java.net.Proxy.NO_PROXY);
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
