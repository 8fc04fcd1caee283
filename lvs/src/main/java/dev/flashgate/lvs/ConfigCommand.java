package dev.flashgate.lvs;

import dev.flashgate.base.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "config", description = "Write each director's keepalived.conf, and the set-up of directors and edges.")
final class ConfigCommand implements Callable<Integer> {
    @Option(names = "--vip", required = true, paramLabel = "IP", description = "The address that buyers use.")
    String vip;

    @Option(
            names = "--interface",
            required = true,
            paramLabel = "NAME",
            description = "The directors' interface to the edges' network.")
    String device;

    @Option(
            names = "--directors",
            required = true,
            split = ",",
            paramLabel = "IP",
            description = "The two directors' own addresses.")
    List<String> directors;

    @Option(
            names = "--edges",
            required = true,
            split = ",",
            paramLabel = "IP",
            description = "The edges' own addresses.")
    List<String> edges;

    @Option(
            names = "--port",
            description = "The buyers' port, on the VIP and the edges alike (8080, or 443 with --tls).")
    @Nullable
    Integer port;

    @Option(names = "--tls", description = "Check the edges' health over HTTPS.")
    boolean tls;

    @Option(
            names = "--router-id",
            defaultValue = "51",
            paramLabel = "ID",
            description = "From 1 to 255, and unique among the network's VRRP pairs (${DEFAULT-VALUE}).")
    int routerId;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write to.")
    Path out;

    Path templates = ConfigFolder.TEMPLATES;

    @Override
    public Integer call() throws IOException {
        int usualPort = tls ? 443 : 8080;
        var balancer = new Balancer(vip, port == null ? usualPort : port, tls, device, routerId, directors, edges);
        if (Files.exists(out) && !Files.isDirectory(out)) {
            throw new Failure("--out must be a folder, but " + out + " is a file");
        }
        new ConfigFolder(templates, out).write(balancer).forEach(System.out::println);
        return 0;
    }
}
