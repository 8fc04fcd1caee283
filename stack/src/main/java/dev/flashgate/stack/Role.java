package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.List;
import java.util.Locale;

/** The kinds of server that a machine can run, in starting order. */
public enum Role {
    MYSQL,
    REDIS,
    BACKEND,
    EDGE;

    private static final int BACKEND_PORT = 8084;

    /** This machine's server, at the address that the settings list for it. */
    public Server server(Settings settings) {
        return switch (this) {
            case MYSQL -> server(settings, listedHere(settings, "mysql.hosts"));
            case REDIS -> server(settings, listedHere(settings, "redis.nodes"));
            // The edges may know it by another address, such as a balancer's.
            case BACKEND ->
                server(
                        settings,
                        ownAddresses(settings, "edge.backends").isEmpty()
                                ? new Address(Names.ofThisMachine(), BACKEND_PORT)
                                : listedHere(settings, "edge.backends"));
            case EDGE -> new EdgeServer(settings);
        };
    }

    public Server server(Settings settings, Address address) {
        return switch (this) {
            case MYSQL -> new MysqlServer(toString(), address, settings);
            case REDIS -> new RedisServer(toString(), address, settings);
            case BACKEND -> new BackendServer(toString(), address, settings);
            case EDGE ->
                throw new Failure(
                        "an edge takes its addresses from flashgate.edge.listen and flashgate.edge.operator-listen");
        };
    }

    public boolean isStore() {
        return this == MYSQL || this == REDIS;
    }

    public String service() {
        return "flashgate-" + this;
    }

    public String unit() {
        return service() + ".service";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private Address listedHere(Settings settings, String name) {
        List<Address> own = ownAddresses(settings, name);
        if (own.size() != 1) {
            throw new Failure(
                    "flashgate.%s lists %d addresses of this machine, so its %s has no place: list one, or give flashgate run --listen HOST:PORT"
                            .formatted(name, own.size(), this));
        }
        return own.getFirst();
    }

    private static List<Address> ownAddresses(Settings settings, String name) {
        return settings.get(name, "").isEmpty()
                ? List.of()
                : settings.addresses(name).stream().filter(Role::isOwn).toList();
    }

    private static boolean isOwn(Address address) {
        try {
            InetAddress ip = InetAddress.getByName(address.host());
            return ip.isLoopbackAddress() || NetworkInterface.getByInetAddress(ip) != null;
        } catch (IOException e) {
            return false; // a machine that is down may have no name
        }
    }
}
