package dev.flashgate.stack;

import static java.util.stream.Collectors.joining;

import dev.flashgate.base.Failure;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Which servers a stack has, and their ports, all within 40 of the first. */
public record Layout(int port, boolean cluster, boolean demo) {
    public static final String HOST = "127.0.0.1";
    public static final int PORTS = 40;
    public static final int DEFAULT_PORT = 8080;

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

    /** The settings that say where each server listens. */
    public Map<String, String> addresses() {
        return Map.of(
                "mysql.hosts", addressList(mysqlPorts()),
                "redis.nodes", addressList(redisPorts()),
                "edge.backends", addressList(backendPorts()),
                "edge.listen", Address.local(port).toString(),
                "edge.operator-listen", Address.local(operatorPort()).toString(),
                "edge.internal-port", Integer.toString(internalPort()));
    }

    private static String addressList(List<Integer> ports) {
        return ports.stream().map(each -> Address.local(each).toString()).collect(joining(","));
    }

    private List<Integer> ports(int offset, int count) {
        return IntStream.range(0, count).mapToObj(i -> port + offset + i).toList();
    }
}
