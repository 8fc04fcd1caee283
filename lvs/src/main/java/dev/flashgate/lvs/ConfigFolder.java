package dev.flashgate.lvs;

import dev.flashgate.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;

/** The files that the templates in lvs/templates become. */
record ConfigFolder(Path templates, Path root) {
    static final Path TEMPLATES = Project.file("lvs/templates");

    private static final String SCRIPT = "rwxr-xr-x";
    /** keepalived skips a config file that is executable. */
    private static final String CONFIG = "rw-r--r--";

    Path keepalivedConf(String director) {
        return root.resolve(director).resolve("keepalived.conf");
    }

    Path directorScript() {
        return root.resolve("director.sh");
    }

    Path realServerScript() {
        return root.resolve("real-server.sh");
    }

    List<Path> write(Balancer balancer) throws IOException {
        String first = balancer.directors().getFirst();
        String second = balancer.directors().getLast();
        return List.of(
                fill(keepalivedConf(first), CONFIG, directorValues(balancer, first, second, 150)),
                fill(keepalivedConf(second), CONFIG, directorValues(balancer, second, first, 100)),
                fill(directorScript(), SCRIPT, Map.of()),
                fill(realServerScript(), SCRIPT, Map.of("vip", balancer.vip())));
    }

    private static Map<String, ?> directorValues(Balancer balancer, String self, String peer, int priority) {
        return Map.of(
                "self", self,
                "peer", peer,
                "priority", priority,
                "interface", balancer.device(),
                "routerId", balancer.routerId(),
                "vip", balancer.vip(),
                "port", balancer.port(),
                "edges", balancer.edges(),
                "healthCheck", balancer.tls() ? "SSL_GET" : "HTTP_GET");
    }

    private Path fill(Path file, String permissions, Map<String, ?> values) throws IOException {
        String template = Files.readString(templates.resolve(file.getFileName() + ".mustache"));
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.writeString(file, Project.fill(template, values));
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    }
}
