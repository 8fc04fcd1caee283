package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a server listens. */
public record Address(String host, int port) {
    private static final Pattern FORM =
            Pattern.compile("([A-Za-z0-9][A-Za-z0-9.-]*|\\[[0-9a-fA-F:]+]):([1-9]\\d{0,4})");

    /** Reads HOST:PORT. A refusal calls the text {@code what}. */
    public static Address parse(String what, String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > 65535) {
            throw new Failure(what + " must be HOST:PORT, not " + text);
        }
        return new Address(parts.group(1), Integer.parseInt(parts.group(2)));
    }

    public static Address local(int port) {
        return new Address(Layout.HOST, port);
    }

    boolean isName() {
        return !host.matches("[\\d.]+|\\[.*");
    }

    boolean isLoopback() {
        return host.matches("localhost|127\\.[\\d.]+|\\[::1]");
    }

    boolean isWildcard() {
        return host.matches("0\\.0\\.0\\.0|\\[[0:]+]");
    }

    /** The IP address to announce to other machines. */
    String ip() {
        return outward().resolve().getHostAddress();
    }

    /** Every IP address to listen on. */
    List<String> ipsToBind() {
        return Stream.concat(Stream.of(this), alsoToBind().stream())
                .map(each -> each.resolve().getHostAddress())
                .toList();
    }

    /** Where else to listen, so that both this machine and the others find the server by its name. */
    List<Address> alsoToBind() {
        return Stream.of(outward()).filter(other -> !other.equals(this)).toList();
    }

    /** Itself, unless it is this machine's own name on loopback, as in Debian's /etc/hosts, where nobody else would find it. */
    Address outward() {
        return isOwnNameOnLoopback() ? outwardAmong(networkAddresses()) : this;
    }

    /** A private network is preferred to the internet. Between equals, a guess could open a store to the wrong one. */
    Address outwardAmong(List<InetAddress> own) {
        List<InetAddress> inside =
                own.stream().filter(InetAddress::isSiteLocalAddress).toList();
        List<String> choices = (inside.isEmpty() ? own : inside)
                .stream().map(InetAddress::getHostAddress).toList();
        if (choices.size() > 1) {
            throw new Failure(
                    "/etc/hosts puts %s on loopback, where other machines cannot reach it: give it one of %s there"
                            .formatted(host, String.join(", ", choices)));
        }
        return choices.isEmpty() ? this : new Address(choices.getFirst(), port);
    }

    private boolean isOwnNameOnLoopback() {
        return isName()
                && !isLoopback()
                && firstLabel(host).equalsIgnoreCase(firstLabel(Names.ofThisMachine()))
                && resolve().isLoopbackAddress();
    }

    private static String firstLabel(String name) {
        return name.split("\\.", 2)[0];
    }

    private static List<InetAddress> networkAddresses() {
        var addresses = new ArrayList<InetAddress>();
        try {
            for (NetworkInterface network : NetworkInterface.networkInterfaces().toList()) {
                if (network.isUp() && !network.isLoopback()) {
                    network.inetAddresses()
                            .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                            .forEach(addresses::add);
                }
            }
        } catch (SocketException e) {
            throw new UncheckedIOException(e);
        }
        return addresses;
    }

    private InetAddress resolve() {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new Failure("cannot resolve the host name " + host);
        }
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
