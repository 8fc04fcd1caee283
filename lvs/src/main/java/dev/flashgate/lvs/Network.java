package dev.flashgate.lvs;

import static dev.flashgate.base.Commands.run;

import dev.flashgate.base.Json;
import java.io.IOException;
import java.util.List;

/** One Ethernet segment with no route out. This process is the client on it. */
final class Network {
    static final String VIP = new Host("vip", 100).address();
    static final Host SWITCH = new Host("switch", 0);
    static final Host STORES = new Host("stores", 30);
    static final List<Host> DIRECTORS = List.of(new Host("director-1", 11), new Host("director-2", 12));
    static final List<Host> EDGES = List.of(new Host("edge-1", 21), new Host("edge-2", 22));
    private static final Host CLIENT = new Host("client", 2);

    private Network() {}

    static void build() throws IOException {
        // Keeps the namespaces' names out of the machine's own list.
        run("mount -t tmpfs -o X-mount.mkdir tmpfs /run/netns");
        run("ip netns add switch");
        run("ip -n switch link add name lan up type bridge");
        run("ip netns attach " + CLIENT.name() + " " + ProcessHandle.current().pid());
        plugIn(CLIENT);
        for (Host host : List.of(STORES, EDGES.getFirst(), EDGES.getLast())) {
            run("ip netns add " + host.name());
            plugIn(host);
        }
        for (Host director : DIRECTORS) {
            run(SWITCH.inside(List.of("ip", "tuntap", "add", "dev", director.name(), "mode", "tap")));
            run("ip -n switch link set dev " + director.name() + " master lan up");
        }
    }

    /** The host falls silent, as in a power cut: no goodbye or reset reaches the others. */
    static void unplug(Host host) throws IOException {
        run("ip -n switch link set dev " + host.name() + " down");
    }

    /** Where the client sends the VIP's packets. */
    static String macOfVip() throws IOException {
        return Json.MAPPER
                .readTree(run("ip -json neighbour show " + VIP))
                .path(0)
                .path("lladdr")
                .asString("nobody");
    }

    /** Makes the client ask by ARP again. */
    static void forgetVip() throws IOException {
        run("ip neighbour flush to " + VIP);
    }

    private static void plugIn(Host host) throws IOException {
        String name = host.name();
        run("ip -n switch link add name " + name + " master lan up type veth peer name eth0 netns " + name);
        run("ip -n " + name + " address add " + host.addressWithPrefix() + " dev eth0");
        run("ip -n " + name + " link set dev eth0 address " + host.mac() + " up");
        run("ip -n " + name + " link set dev lo up");
    }
}
