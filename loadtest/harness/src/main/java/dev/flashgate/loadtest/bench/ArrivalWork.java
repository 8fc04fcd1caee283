package dev.flashgate.loadtest.bench;

import static java.util.stream.Collectors.joining;

import dev.flashgate.base.Commands;
import dev.flashgate.base.Failure;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.Programs;
import dev.flashgate.stack.Settings;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sold-out refusals in the ways that crowds really arrive, each beside a plain Nginx that is set up alike. */
final class ArrivalWork {
    /** Requests a second to the server at this address. */
    private interface Load {
        double perSecond(String url) throws IOException;
    }

    private static final Pattern H2LOAD_RESULT =
            Pattern.compile("(?s)finished in .*?, ([\\d.]+) req/s.* (\\d+) errored, (\\d+) timeout");
    private static final int HANDSHAKES = 2000;

    private final Rig rig;
    private final Wrk wrk;
    private final Workloads work;
    private final Path h2load = Programs.find(Path.of("/usr/bin"), "h2load")
            .orElseThrow(() -> new Failure("h2load is missing; as root, run: apt-get install nghttp2-client"));
    private final List<Scores> ways = new ArrayList<>();

    ArrivalWork(Rig rig, Wrk wrk) {
        this.rig = rig;
        this.wrk = wrk;
        work = new Workloads(rig, wrk, new Scores());
    }

    String run(int rounds) throws IOException {
        String sale = work.sellOut();
        Path buyers = rig.randomBuyers((long) Workloads.BUYERS_PER_SECOND * wrk.seconds());
        Load kept = url -> perSecond(wrk.run(url, buyers, Rig.buy(sale)));
        Load fresh = url -> perSecond(wrk.run(url, buyers, closing(Rig.buy(sale))));
        compare("Open connections", kept, rig.plain.port(), rounds);
        compare("New connections", fresh, rig.plain.port(), rounds);

        PlainNginx plain = switchToTls();
        Wrk.Result probe = new Wrk(4, 1).run(urlOf(plain.tlsPort()), buyers, closing(Rig.request("GET /resumed")));
        Rig.require(probe.errorStatuses() * 10 < probe.requests(), "wrk does not resume TLS sessions");
        compare("TLS, open connections", kept, plain.tlsPort(), rounds);
        compare("TLS, new connections that resume", fresh, plain.tlsPort(), rounds);
        compare(
                "TLS, full handshakes",
                url -> h2load(url, sale, "--h1", "--clients=" + HANDSHAKES, "--requests=" + HANDSHAKES),
                plain.tlsPort(),
                rounds);
        compare(
                "HTTP/2, open connections",
                url -> h2load(url, sale, "--clients=" + wrk.connections(), "--duration=" + wrk.seconds()),
                plain.tlsPort(),
                rounds);
        return ways.stream().map(Scores::table).collect(joining("\n\n"));
    }

    private void compare(String way, Load load, int plainPort, int rounds) throws IOException {
        var scores = new Scores();
        ways.add(scores);
        IntFunction<String> url = plainPort == rig.plain.port() ? Layout::url : ArrivalWork::urlOf;
        for (int round = 0; round < rounds; round++) {
            rig.awaitCounters();
            scores.add(Scores.YARDSTICK, load.perSecond(url.apply(plainPort)), null);
            Map<String, Long> before = rig.operator.edgeCounts();
            scores.add(way, load.perSecond(url.apply(rig.stack.layout().port())), null);
            Map<String, Long> after = rig.operator.edgeCounts();
            Rig.require(
                    Rig.answered(after, "sold_out") > Rig.answered(before, "sold_out")
                            && Stream.of("busy", "rate_limited", "unauthorized", "invalid")
                                    .allMatch(code -> Rig.answered(after, code) == Rig.answered(before, code)),
                    "some answers were not sold_out");
        }
    }

    /** h2load sends one token again and again, so the limit on a buyer's requests is lifted too. */
    private PlainNginx switchToTls() throws IOException {
        var pair = new Settings.KeyPair(
                rig.stack.folder().resolve("bench.pem"), rig.stack.folder().resolve("bench.key"));
        var openssl = new ArrayList<>(List.of(Programs.require("wrk", "openssl").toString()));
        Collections.addAll(
                openssl, "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=bench".split(" ", -1));
        Collections.addAll(
                openssl,
                "-keyout",
                pair.key().toString(),
                "-out",
                pair.certificate().toString());
        Commands.run(openssl);
        rig.reloadEdge(Map.of(
                "edge.certificate", pair.certificate().toString(),
                "edge.key", pair.key().toString(),
                "edge.requests-per-second", "100000000"));
        var plain = new PlainNginx(Stack.freePorts(), List.of(pair));
        var yardstick = new Daemon(plain, rig.stack.folder());
        Runtime.getRuntime().addShutdownHook(new Thread(yardstick::kill));
        yardstick.start();
        return plain;
    }

    private double h2load(String url, String sale, String... options) throws IOException {
        String token =
                new Tokens(rig.addresses.tokenSecret()).sign(UUID.randomUUID().toString(), Duration.ofHours(1));
        var command = new ArrayList<>(List.of(
                h2load.toString(),
                "--header=:method: POST",
                "--header=content-length: 0",
                "--header=authorization: Bearer " + token,
                url + "/api/sales/" + sale + "/orders"));
        Collections.addAll(command, options);
        String output = Commands.run(command);
        Matcher result = H2LOAD_RESULT.matcher(output);
        Rig.require(
                result.find() && result.group(2).equals("0") && result.group(3).equals("0"), "h2load said " + output);
        return Double.parseDouble(result.group(1));
    }

    private static String urlOf(int tlsPort) {
        return Layout.url(tlsPort).replace("http:", "https:");
    }

    private static String closing(String request) {
        return request.replace("\r\nHost:", "\r\nConnection: close\r\nHost:");
    }

    private static double perSecond(Wrk.Result load) {
        return load.perSecond(load.requests());
    }
}
