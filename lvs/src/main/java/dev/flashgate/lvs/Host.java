package dev.flashgate.lvs;

import java.util.List;
import java.util.stream.Stream;

/** A machine in the check's network. Its name is that of its namespace or virtual machine, and of its switch port. */
record Host(String name, int number) {
    String address() {
        return "192.0.2." + number;
    }

    String addressWithPrefix() {
        return address() + "/24";
    }

    String mac() {
        return "02:00:00:00:00:%02x".formatted(number);
    }

    /** The command, run in this host's namespace. */
    List<String> inside(List<String> command) {
        return Stream.concat(Stream.of("ip", "netns", "exec", name), command.stream())
                .toList();
    }
}
