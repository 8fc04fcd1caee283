package dev.flashgate.e2e;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** One address on loopback that can be moved to another server. Open connections stay where they are. */
final class Forwarder implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
    private volatile int target;

    Forwarder() throws IOException {
        Thread.startVirtualThread(() -> {
            while (!listener.isClosed()) {
                try {
                    serve(listener.accept());
                } catch (IOException expected) {
                    // It was closed, or the target is down.
                }
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    void leadTo(int port) {
        target = port;
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void serve(Socket client) throws IOException {
        try {
            var server = new Socket(InetAddress.getLoopbackAddress(), target);
            Thread.startVirtualThread(() -> copy(client, server));
            Thread.startVirtualThread(() -> copy(server, client));
        } catch (IOException e) {
            client.close();
        }
    }

    private static void copy(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException expected) {
            // One side has left.
        }
    }
}
