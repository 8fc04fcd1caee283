package dev.flashgate.lvs;

import dev.flashgate.base.Failure;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One VIP with its directors and edges. Every value is checked here, since the templates escape nothing. */
record Balancer(
        String vip, int port, boolean tls, String device, int routerId, List<String> directors, List<String> edges) {
    /** No leading zeros: some programs read them as octal. */
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";

    private static final Pattern IPV4 = Pattern.compile(OCTET + "(\\." + OCTET + "){3}");
    private static final Pattern DEVICE = Pattern.compile("\\w[\\w.-]{0,14}");

    Balancer {
        requireHost("--vip", vip);
        directors.forEach(address -> requireHost("--directors", address));
        edges.forEach(address -> requireHost("--edges", address));
        require(directors.size() == 2, "--directors takes exactly two addresses");
        require(!edges.isEmpty(), "--edges takes at least one address");
        require(port >= 1 && port <= 65_535, "--port must be from 1 to 65535");
        require(routerId >= 1 && routerId <= 255, "--router-id must be from 1 to 255");
        require(DEVICE.matcher(device).matches(), "--interface must be a name like eth0, of up to 15 characters");

        var seen = new HashSet<String>();
        Stream.of(List.of(vip), directors, edges)
                .flatMap(List::stream)
                .forEach(
                        address -> require(
                                seen.add(address),
                                address
                                        + " is given twice: the VIP, each director and each edge need an address of their own"));
    }

    private static void requireHost(String option, String address) {
        require(
                IPV4.matcher(address).matches(),
                option + ": '" + address + "' is not an IPv4 address like 192.0.2.10, with no port or prefix length");
        int first = Integer.parseInt(address.substring(0, address.indexOf('.')));
        require(
                first != 0 && first != 127 && first < 224,
                option + ": " + address + " is a loopback, multicast or reserved address");
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new Failure(otherwise);
        }
    }
}
