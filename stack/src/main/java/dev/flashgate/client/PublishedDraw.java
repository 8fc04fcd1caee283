package dev.flashgate.client;

import static java.util.stream.Collectors.joining;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A draw as anyone can fetch it from the buyers' port. */
public final class PublishedDraw {
    private static final Pattern ADDRESS = Pattern.compile(
            "(https?://[\\w.:\\[\\]-]+(?:/[\\w./-]*?)??)/(?:s|api/sales)/([a-z0-9_-]+)(?:/|/draw/?)?(?:[?#].*)?");
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .connectTimeout(Duration.ofSeconds(10))
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();

    /** An edge keeps "not published yet" for a moment. */
    private static final int ATTEMPTS = 4;

    private final String url;
    private final JsonNode facts;

    public PublishedDraw(String address) {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            throw new Failure("give the sale's page, such as https://shop.example/s/launch/");
        }
        url = parts.group(1) + "/api/sales/" + parts.group(2) + "/draw";
        facts = readFacts();
    }

    public JsonNode facts() {
        return facts;
    }

    /**
     * What a draw that holds has shown.
     *
     * @param rank the ticket's, if it is in the draw
     * @param winners the ranks that have got units, if entries can differ
     */
    public record Result(OptionalLong rank, Optional<BitSet> winners) {}

    public Result verify(String ticket) {
        if (!facts.has("seed")) {
            throw new Failure("this draw has no result yet; its seed's hash is "
                    + facts.path("seedHash").asString("").replaceAll("\\W", ""));
        }
        try (Stream<String> tickets = lines("/tickets.txt");
                Stream<String> ranking = lines("/ranking.txt")) {
            var allotment = new AllotmentCheck();
            OptionalLong rank = new DrawCheck(facts).verify(tickets, ranking, ticket, allotment::addEntry);
            return new Result(
                    rank, facts.has("waiting") ? Optional.of(allotment.verify(readAllotment())) : Optional.empty());
        } catch (UncheckedIOException e) {
            throw new Failure("a list broke off: " + e.getMessage());
        }
    }

    /** The edge may still have one that is older than the facts. */
    private List<String> readAllotment() {
        long winners = facts.path("offered").asLong()
                - facts.path("passedOver").asLong()
                - facts.path("waiting").asLong();
        for (int attempt = 1; ; attempt++) {
            try (Stream<String> lines = lines("/allotment.txt")) {
                List<String> record = lines.toList();
                if (record.stream().filter(line -> line.startsWith("won ")).count() >= winners) {
                    return record;
                }
            }
            DrawCheck.require(attempt < ATTEMPTS, "the allotment leaves out some of the " + winners + " winners");
            Waiting.pause(Duration.ofSeconds(1));
        }
    }

    private JsonNode readFacts() {
        JsonNode found = Json.MAPPER.missingNode();
        for (int attempt = 0; attempt < ATTEMPTS && !found.has("seed"); attempt++) {
            Waiting.pause(Duration.ofMillis(attempt == 0 ? 0 : 700));
            try (Stream<String> json = lines("")) {
                found = Json.MAPPER.readTree(json.collect(joining()));
            } catch (JacksonException e) {
                throw new Failure(url + " does not answer like Flashgate");
            }
        }
        return found;
    }

    private Stream<String> lines(String path) {
        try {
            for (int attempt = 1; ; attempt++) {
                var response = HTTP.send(
                        HttpRequest.newBuilder(URI.create(url + path))
                                .timeout(Duration.ofMinutes(2))
                                .build(),
                        HttpResponse.BodyHandlers.ofLines());
                if (response.statusCode() == 200) {
                    return response.body();
                }
                response.body().close();
                if (attempt == ATTEMPTS) {
                    throw new Failure(
                            url + path + " answered HTTP " + response.statusCode() + "; is this sale a draw?");
                }
                Waiting.pause(Duration.ofMillis(700));
            }
        } catch (IOException | InterruptedException e) {
            throw new Failure("cannot reach " + url + " (" + e.getClass().getSimpleName() + ")");
        }
    }
}
