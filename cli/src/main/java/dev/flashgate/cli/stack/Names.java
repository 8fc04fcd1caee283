package dev.flashgate.cli.stack;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** This machine's name resolution, in the form that Nginx needs: its Lua sockets read neither system file. */
final class Names {
    private Names() {}

    static String servers() throws IOException {
        return entries("/etc/resolv.conf").stream()
                .filter(words ->
                        words.getFirst().equals("nameserver") && !words.get(1).contains("%"))
                .map(words -> words.get(1).contains(":") ? "[" + words.get(1) + "]" : words.get(1))
                .collect(joining(" "));
    }

    static Map<String, String> fixedAddresses() throws IOException {
        var addresses = new HashMap<String, String>();
        entries("/etc/hosts").stream()
                .filter(words -> !words.getFirst().contains(":"))
                .forEach(
                        words -> words.stream().skip(1).forEach(name -> addresses.putIfAbsent(name, words.getFirst())));
        return addresses;
    }

    private static List<List<String>> entries(String file) throws IOException {
        List<String> lines = Files.exists(Path.of(file))
                ? Files.readAllLines(Path.of(file), StandardCharsets.ISO_8859_1)
                : List.of();
        return lines.stream()
                .map(line -> List.of(line.replaceAll("#.*", "").strip().split("\\s+")))
                .filter(words -> words.size() > 1)
                .toList();
    }
}
