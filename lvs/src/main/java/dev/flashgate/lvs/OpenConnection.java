package dev.flashgate.lvs;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;

/** One TCP connection through the VIP. An HTTP client would hide its loss by opening another. */
final class OpenConnection {
    private static final int PATIENCE_MILLIS = 3000;

    private final Socket socket = new Socket();
    private final BufferedReader answers;

    OpenConnection() throws IOException {
        socket.connect(new InetSocketAddress(Network.VIP, Servers.BUYERS_PORT), PATIENCE_MILLIS);
        socket.setSoTimeout(PATIENCE_MILLIS);
        answers = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
    }

    boolean works() {
        try {
            socket.getOutputStream().write("HEAD /healthz HTTP/1.1\r\nHost: flashgate\r\n\r\n".getBytes(US_ASCII));
            return answers.lines().takeWhile(line -> !line.isEmpty()).toList().contains("HTTP/1.1 200 OK");
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }
}
