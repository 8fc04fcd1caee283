package dev.flashgate.cli.stack;

import dev.flashgate.cli.base.Failure;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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

    String ip() {
        try {
            return InetAddress.getByName(host).getHostAddress();
        } catch (UnknownHostException e) {
            throw new Failure("cannot resolve the host name " + host);
        }
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
