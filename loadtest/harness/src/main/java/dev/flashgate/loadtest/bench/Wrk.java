package dev.flashgate.loadtest.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Runs wrk on one thread, with a different request for each line of a file. */
record Wrk(int connections, int seconds) {
    record Result(long requests, long micros, long p50Micros, long p99Micros, long socketErrors, long errorStatuses) {
        double perSecond(long count) {
            return count * 1e6 / micros;
        }
    }

    /** @param request the request's text, with {} where a line goes; tabs in a line become line breaks */
    Result run(int port, Path lines, String request) {
        return run(Layout.url(port), lines, request);
    }

    Result run(String url, Path lines, String request) {
        return finish(start(url, lines, request, seconds, "again"));
    }

    /** Sends each line once, and stops when the condition holds. */
    Result runThrough(int port, Path lines, String request, BooleanSupplier done) {
        return stopWhen(done, start(Layout.url(port), lines, request, Rig.PATIENCE.toSeconds(), "once"));
    }

    /** Goes through the lines again and again, so that whoever was told to ask again does. */
    Result runUntil(int port, Path lines, String request, BooleanSupplier done) {
        return stopWhen(done, start(Layout.url(port), lines, request, Rig.PATIENCE.toSeconds(), "again"));
    }

    private static Result stopWhen(BooleanSupplier done, Process wrk) {
        try {
            Rig.await("the load did not have its effect in time", () -> !wrk.isAlive() || done.getAsBoolean());
        } finally {
            Daemon.send("INT", List.of(wrk.pid()));
        }
        return finish(wrk);
    }

    private static Result finish(Process wrk) {
        List<String> output = wrk.inputReader(UTF_8).lines().toList();
        if (wrk.onExit().join().exitValue() != 0) {
            throw new Failure("wrk failed: " + String.join(" ", output));
        }
        Result result = Json.MAPPER.readValue(output.getLast(), Result.class);
        if (result.socketErrors > 0) {
            throw new Failure("wrk saw " + result.socketErrors + " socket errors or time-outs");
        }
        return result;
    }

    private Process start(String url, Path lines, String request, long forSeconds, String atTheEnd) {
        try {
            return new ProcessBuilder(
                            Programs.require("wrk", "wrk").toString(),
                            "--threads",
                            "1",
                            "--connections",
                            Integer.toString(connections),
                            "--duration",
                            forSeconds + "s",
                            "--timeout",
                            "10s",
                            "--script",
                            Project.file("loadtest/wrk/requests.lua").toString(),
                            url,
                            "--",
                            lines.toString(),
                            request,
                            atTheEnd)
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
