package dev.flashgate.stack;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** This machine's name resolution, in the form that Nginx needs: its Lua sockets read neither system file. */
final class Names {
    static final Path RESOLV_CONF = Path.of("/etc/resolv.conf");

    /** What {@code names.lua} needs. A name with fewer than {@code ndots} dots is tried in the search domains first. */
    record Rules(Map<String, String> hosts, List<String> search, int ndots) {}

    private Names() {}

    static String ofThisMachine() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Rules rules(Path resolvConf) throws IOException {
        List<String> search = List.of();
        int ndots = 1;
        for (List<String> words : entries(resolvConf)) {
            if (words.getFirst().matches("search|domain")) {
                search = words.stream()
                        .skip(1)
                        .map(domain -> domain.replaceAll("\\.$", ""))
                        .filter(domain -> !domain.isEmpty())
                        .toList();
            } else if (words.getFirst().equals("options")) {
                for (String option : words) {
                    if (option.matches("ndots:\\d{1,2}")) {
                        ndots = Integer.parseInt(option.substring("ndots:".length()));
                    }
                }
            }
        }
        return new Rules(fixedAddresses(), search, ndots);
    }

    static String servers() throws IOException {
        return entries(RESOLV_CONF).stream()
                .filter(words ->
                        words.getFirst().equals("nameserver") && !words.get(1).contains("%"))
                .map(words -> words.get(1).contains(":") ? "[" + words.get(1) + "]" : words.get(1))
                .collect(joining(" "));
    }

    static Map<String, String> fixedAddresses() throws IOException {
        var addresses = new HashMap<String, String>();
        entries(Path.of("/etc/hosts")).stream()
                .filter(words -> !words.getFirst().contains(":"))
                .forEach(
                        words -> words.stream().skip(1).forEach(name -> addresses.putIfAbsent(name, words.getFirst())));
        return addresses;
    }

    private static List<List<String>> entries(Path file) throws IOException {
        List<String> lines = Files.exists(file) ? Files.readAllLines(file, StandardCharsets.ISO_8859_1) : List.of();
        return lines.stream()
                .map(line -> List.of(line.replaceAll("#.*", "").strip().split("\\s+")))
                .filter(words -> words.size() > 1)
                .toList();
    }
}
