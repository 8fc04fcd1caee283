package dev.flashgate.loadtest.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.flashgate.base.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;

/** One connection to the edge, for calls that depend on each other's answers. A full HTTP client would cost more than the edge does. */
final class KeptConnection implements AutoCloseable {
    private static final String LENGTH = "\r\nContent-Length: ";

    private final Socket socket;
    private final byte[] buffer = new byte[64 * 1024];

    KeptConnection(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setTcpNoDelay(true);
    }

    /** Returns the answer's start, and fails unless it has this status. */
    String send(String request, int status) throws IOException {
        socket.getOutputStream().write(request.getBytes(ISO_8859_1));
        InputStream answer = socket.getInputStream();
        int read = 0;
        String start = "";
        int headEnd = -1;
        while (headEnd < 0) {
            int more = answer.read(buffer, read, buffer.length - read);
            Rig.require(more > 0, "the edge closed a connection");
            read += more;
            start = new String(buffer, 0, Math.min(read, 2048), ISO_8859_1);
            headEnd = start.indexOf("\r\n\r\n");
        }
        if (Integer.parseInt(start, 9, 12, 10) != status) {
            throw new Failure(
                    "the benchmark is void: " + request.lines().findFirst().orElseThrow() + " got " + start);
        }
        int length = start.indexOf(LENGTH) + LENGTH.length();
        int whole = headEnd + 4 + Integer.parseInt(start, length, start.indexOf('\r', length), 10);
        answer.skipNBytes(whole - read);
        return start;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
