package dev.flashgate.cli.stack;

import dev.flashgate.cli.base.Failure;
import java.util.List;
import java.util.stream.IntStream;

/** Which servers a stack has, and their ports, all within 40 of the first. */
public record Layout(int port, boolean cluster, boolean demo) {
    public static final String HOST = "127.0.0.1";
    public static final int PORTS = 40;

    public Layout {
        if (port < 1 || port + PORTS > 65536) {
            throw new Failure("--port must be from 1 to " + (65536 - PORTS));
        }
    }

    public static String url(int port) {
        return "http://" + Address.local(port);
    }

    public int operatorPort() {
        return port + 1;
    }

    public int shopPort() {
        return port + 2;
    }

    int internalPort() {
        return port + 3;
    }

    List<Integer> backendPorts() {
        return ports(4, cluster ? 2 : 1);
    }

    List<Integer> mysqlPorts() {
        return ports(10, cluster ? 3 : 1);
    }

    List<Integer> redisPorts() {
        return ports(20, cluster ? 6 : 1);
    }

    /** Left free for whatever runs beside the stack. */
    public int sparePort() {
        return port + PORTS - 1;
    }

    private List<Integer> ports(int offset, int count) {
        return IntStream.range(0, count).mapToObj(i -> port + offset + i).toList();
    }
}
