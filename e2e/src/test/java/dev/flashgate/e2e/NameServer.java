package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Set;
import java.util.StringJoiner;

/** A DNS server on loopback that gives 127.0.0.1 for a few names, and denies the rest. */
final class NameServer implements AutoCloseable {
    private static final int HEADER_BYTES = 12;
    private static final byte[] LOOPBACK_RECORD = HexFormat.of().parseHex("c00c000100010000003c00047f000001");

    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final Set<String> names;

    NameServer(String... names) throws SocketException {
        this.names = Set.of(names);
        Thread.startVirtualThread(this::serve);
    }

    int port() {
        return socket.getLocalPort();
    }

    private void serve() {
        try {
            while (true) {
                var packet = new DatagramPacket(new byte[512], 512);
                socket.receive(packet);
                var message = ByteBuffer.wrap(packet.getData()).position(packet.getLength());
                if (names.contains(question(packet.getData()))) {
                    message.putShort(2, (short) 0x8180).putShort(6, (short) 1).put(LOOPBACK_RECORD);
                } else {
                    message.putShort(2, (short) 0x8183);
                }
                packet.setLength(message.position());
                socket.send(packet);
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private static String question(byte[] message) {
        var name = new StringJoiner(".");
        for (int at = HEADER_BYTES; message[at] != 0; at += message[at] + 1) {
            name.add(new String(message, at + 1, message[at], US_ASCII));
        }
        return name.toString();
    }

    @Override
    public void close() {
        socket.close();
    }
}
