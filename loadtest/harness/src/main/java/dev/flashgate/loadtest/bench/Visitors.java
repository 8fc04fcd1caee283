package dev.flashgate.loadtest.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.flashgate.base.Failure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Sends calls that depend on each other's answers, which wrk cannot. Like wrk it has one thread and reads no body, since a
 * full HTTP client would cost more than the edge does.
 */
final class Visitors implements AutoCloseable {
    private static final String LENGTH = "\r\nContent-Length: ";
    private static final int MAX_HEAD_BYTES = 1024;
    private static final Duration SILENCE = Duration.ofSeconds(15);

    record Call(int port, String request, int status) {}

    interface Journey {
        /** Gets the start of the last answer, which is empty at first. */
        Optional<Call> next(String answer);
    }

    private final Selector selector = Selector.open();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(64 * 1024);
    private final List<Visitor> visitors = new ArrayList<>();

    /** Each has a connection to every port, and one call under way. */
    Visitors(int count, List<Integer> ports) throws IOException {
        for (int i = 0; i < count; i++) {
            visitors.add(new Visitor(ports));
        }
    }

    /** Begins journeys for so long, and returns how many there were once all are finished. */
    long travel(Supplier<Journey> journeys, Duration time) throws IOException {
        long end = System.nanoTime() + time.toNanos();
        for (Visitor visitor : visitors) {
            visitor.begin(journeys.get());
        }
        long finished = 0;
        for (long begun = visitors.size();
                finished < begun;
                selector.selectedKeys().clear()) {
            Rig.require(selector.select(SILENCE.toMillis()) > 0, "the edge stopped answering");
            for (SelectionKey key : selector.selectedKeys()) {
                var visitor = (Visitor) key.attachment();
                if (visitor.read((SocketChannel) key.channel()) && !visitor.goOn()) {
                    finished++;
                    if (System.nanoTime() - end < 0) {
                        begun++;
                        visitor.begin(journeys.get());
                    }
                }
            }
        }
        return finished;
    }

    @Override
    public void close() throws IOException {
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }

    private final class Visitor {
        private final Map<Integer, SocketChannel> byPort = new HashMap<>();
        private Journey journey = _ -> Optional.empty();
        private Call call = new Call(0, "", 0);
        private String answer = "";
        private long received;

        Visitor(List<Integer> ports) throws IOException {
            for (int port : ports) {
                SocketChannel channel =
                        SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
                channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, this);
                byPort.put(port, channel);
            }
        }

        void begin(Journey next) throws IOException {
            journey = next;
            answer = "";
            Rig.require(goOn(), "a journey has no calls");
        }

        /** Says whether the journey had another call. */
        boolean goOn() throws IOException {
            Optional<Call> next = journey.next(answer);
            if (next.isPresent()) {
                call = next.get();
                answer = "";
                received = 0;
                requireNonNull(byPort.get(call.port))
                        .write(buffer.clear()
                                .put(call.request.getBytes(ISO_8859_1))
                                .flip());
                Rig.require(!buffer.hasRemaining(), "a request was sent in part");
            }
            return next.isPresent();
        }

        /** Says whether the answer is whole, and fails unless it has the call's status. */
        boolean read(SocketChannel channel) throws IOException {
            int count = channel.read(buffer.clear());
            Rig.require(count >= 0, "the edge closed a connection");
            received += count;
            var start = new byte[Math.min(count, MAX_HEAD_BYTES - answer.length())];
            buffer.get(0, start);
            answer = answer.concat(new String(start, ISO_8859_1));
            int headEnd = answer.indexOf("\r\n\r\n");
            if (headEnd < 0) {
                return false;
            } else if (Integer.parseInt(answer, 9, 12, 10) != call.status) {
                throw new Failure("the benchmark is void: "
                        + call.request.lines().findFirst().orElseThrow() + " got " + answer);
            }
            int length = answer.indexOf(LENGTH) + LENGTH.length();
            return received == headEnd + 4L + Integer.parseInt(answer, length, answer.indexOf('\r', length), 10);
        }
    }
}
