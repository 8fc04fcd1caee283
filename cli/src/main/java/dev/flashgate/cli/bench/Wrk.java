package dev.flashgate.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.base.Json;
import dev.flashgate.cli.base.Project;
import dev.flashgate.cli.base.Waiting;
import dev.flashgate.cli.stack.Layout;
import dev.flashgate.cli.stack.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Runs wrk on one thread, with a different request for each line of a file. */
record Wrk(int connections, int seconds) {
    record Result(long requests, long micros, long p50Micros, long p99Micros, long socketErrors, long errorStatuses) {
        double perSecond(long count) {
            return count * 1e6 / micros;
        }
    }

    /** @param request the request's text, with {} where a line goes; tabs in a line become line breaks */
    Result run(int port, Path lines, String request) throws IOException {
        Process wrk = start(port, lines, request);
        String output = new String(wrk.getInputStream().readAllBytes(), UTF_8);
        if (wrk.onExit().join().exitValue() != 0) {
            throw new Failure("wrk failed: " + output.strip());
        }
        Result result = Json.MAPPER.readValue(output.lines().toList().getLast(), Result.class);
        if (result.socketErrors > 0) {
            throw new Failure("wrk saw " + result.socketErrors + " socket errors or time-outs");
        }
        return result;
    }

    /** Sends load only until the condition holds, and says whether it did in time. */
    boolean runUntil(BooleanSupplier done, int port, Path lines, String request) throws IOException {
        Process wrk = start(port, lines, request);
        try {
            return Waiting.until(Duration.ofSeconds(seconds), done);
        } finally {
            wrk.destroy();
        }
    }

    private Process start(int port, Path lines, String request) throws IOException {
        return new ProcessBuilder(
                        Programs.require("wrk", "wrk").toString(),
                        "--threads",
                        "1",
                        "--connections",
                        Integer.toString(connections),
                        "--duration",
                        seconds + "s",
                        "--timeout",
                        "10s",
                        "--script",
                        Project.file("loadtest/wrk/requests.lua").toString(),
                        Layout.url(port),
                        "--",
                        lines.toString(),
                        request)
                .redirectErrorStream(true)
                .start();
    }
}
