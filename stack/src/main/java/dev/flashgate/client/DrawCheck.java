package dev.flashgate.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The checks on a draw's public record. They read each list once, in constant memory. */
public final class DrawCheck {
    private static final HexFormat HEX = HexFormat.of();
    private static final Pattern TICKET = Pattern.compile("[0-9a-f]{32}");

    private final JsonNode draw;
    private final MessageDigest sha256 = sha256();

    /** Secret, so that nobody can make two different lists with the same sum. */
    private final String salt = UUID.randomUUID().toString();

    public DrawCheck(JsonNode draw) {
        this.draw = draw;
    }

    /** Fails with the first thing that does not hold. Returns the wanted ticket's rank, if it is in the draw. */
    public OptionalLong verify(Stream<String> tickets, Stream<String> ranking, String wantedTicket) {
        String seed = draw.path("seed").asString("");
        require(
                HEX.formatHex(hash(seed)).equals(draw.path("seedHash").asString("")),
                "the seed does not have the published hash");
        require(
                draw.has("beacon") == draw.has("beaconValue"),
                "an outside value was named but not used, or used but not named");

        MessageDigest listHash = sha256();
        long ticketsSum = readRising("list of tickets", tickets, ticket -> {
            listHash.update((ticket + "\n").getBytes(UTF_8));
            return ticket.getBytes(UTF_8);
        });
        require(
                HEX.formatHex(listHash.digest()).equals(draw.path("ticketsHash").asString("")),
                "the list of tickets does not have the published hash");

        // A list of the same tickets whose scores rise is the ranking: there is only one.
        String prefix = seed + ":" + draw.path("beaconValue").asString("") + ":";
        var rank = new AtomicLong();
        var wantedRank = new AtomicLong();
        long rankingSum = readRising("ranking", ranking, ticket -> {
            rank.incrementAndGet();
            if (ticket.equals(wantedTicket)) {
                wantedRank.set(rank.get());
            }
            return hash(prefix + ticket);
        });
        require(ticketsSum == rankingSum, "the ranking has other tickets than the list");
        return wantedRank.get() == 0 ? OptionalLong.empty() : OptionalLong.of(wantedRank.get());
    }

    /** Returns a sum that depends on the tickets and not on their order. */
    private long readRising(String name, Stream<String> lines, Function<String, byte[]> keyOf) {
        byte[] before = new byte[0];
        long count = 0;
        long sum = 0;
        for (Iterator<String> each = lines.iterator(); each.hasNext(); ) {
            String ticket = each.next();
            byte[] key = keyOf.apply(ticket);
            count++;
            if (!TICKET.matcher(ticket).matches() || Arrays.compareUnsigned(before, key) >= 0) {
                throw rejection("line " + count + " of the " + name + " is out of order, a repeat or not a ticket");
            }
            before = key;
            sum += ByteBuffer.wrap(hash(salt + ticket)).getLong();
        }
        require(
                count == draw.path("entries").asLong(-1),
                "the " + name + " has " + count + " lines, not one for each entry");
        return sum;
    }

    private byte[] hash(String text) {
        return sha256.digest(text.getBytes(UTF_8));
    }

    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw rejection(otherwise);
        }
    }

    private static Failure rejection(String cause) {
        return new Failure("the draw does NOT verify: " + cause);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
