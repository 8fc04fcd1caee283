package dev.flashgate.cli.operate;

import dev.flashgate.base.Table;
import dev.flashgate.client.DrawCheck;
import dev.flashgate.client.PublishedDraw;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "verify-draw",
        description =
                "Recompute a draw's result, or a line's shuffle, from its public data. Exits with 1 if it does not hold.")
public final class VerifyDrawCommand implements Runnable {
    @Parameters(paramLabel = "URL", description = "The sale's page.")
    String url;

    @Option(
            names = "--ticket",
            defaultValue = "",
            description = "Your ticket: it must be in the draw, and its rank is shown.")
    String ticket;

    @Option(
            names = "--seed-hash",
            paramLabel = "HASH",
            description = "The seed's hash as you noted it before the close.")
    @Nullable
    String seedHash;

    @Option(
            names = "--tickets-hash",
            paramLabel = "HASH",
            description = "The list's hash as you noted it before the outside value was known.")
    @Nullable
    String ticketsHash;

    @Override
    public void run() {
        var draw = new PublishedDraw(url);
        JsonNode facts = LineFacts.reworded(draw.facts());
        boolean isLine = LineFacts.isLine(facts);
        PublishedDraw.Result result = draw.verify(ticket.toLowerCase(Locale.ROOT));
        OptionalLong rank = result.rank();
        DrawCheck.require(
                seedHash == null
                        || seedHash.equalsIgnoreCase(facts.path("seedHash").asString()),
                "the seed's hash has changed");
        DrawCheck.require(
                ticketsHash == null
                        || ticketsHash.equalsIgnoreCase(
                                facts.path("ticketsHash").asString()),
                "the list's hash has changed");
        DrawCheck.require(
                ticket.isEmpty() || rank.isPresent(),
                isLine
                        ? "your ticket is not in the shuffle, which has only those who joined before the opening"
                        : "your ticket is not in it");

        var rows = new ArrayList<List<String>>();
        Stream.of(
                        "closesAt",
                        "opensAt",
                        "entries",
                        "shuffled",
                        "length",
                        "seedHash",
                        "ticketsHash",
                        "beacon",
                        "beaconValue",
                        "offered",
                        "admitted")
                .filter(facts::has)
                .forEach(name ->
                        rows.add(List.of(name, facts.path(name).asString().replaceAll("\\p{Cc}", " "))));
        rank.ifPresent(found -> rows.add(List.of("your rank", Long.toString(found))));
        result.winners().ifPresent(winners -> {
            rows.add(List.of("winners", Integer.toString(winners.cardinality())));
            rank.ifPresent(found -> rows.add(List.of("you got units", winners.get((int) found) ? "yes" : "no")));
        });
        System.out.println(Table.of(rows));
        System.out.println("\nVerified: the ranking follows from the seed and the tickets.");
        if (isLine) {
            System.out.println(
                    "Those who joined after the opening stand behind the shuffle. Their order is not published.");
        }
        if (result.winners().isPresent()) {
            System.out.println("Verified: each winner was the best rank that the free units could fill.");
        }
        if (facts.has("beacon")) {
            System.out.println(
                    "Check yourself that beaconValue is what the beacon names, and was not known before the close.");
        }
    }
}
