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
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The checks on a draw's public record. They read each list once, in constant memory. */
public final class DrawCheck {
    private static final HexFormat HEX = HexFormat.of();
    /** Such as {@code 42:2,43:1}, or a bare count. */
    static final String UNITS = "(?:[\\w-]++:)?\\d{1,8}+(?:,[\\w-]++:\\d{1,8}+)*+";

    private static final int TICKET_LENGTH = 32;
    private static final Pattern ENTRY = Pattern.compile("[0-9a-f]{" + TICKET_LENGTH + "}(?: " + UNITS + ")?");

    private final JsonNode draw;
    private final MessageDigest sha256 = sha256();

    /** Secret, so that nobody can make two different lists with the same sum. */
    private final String salt = UUID.randomUUID().toString();

    public DrawCheck(JsonNode draw) {
        this.draw = draw;
    }

    /**
     * Fails with the first thing that does not hold. Returns the wanted ticket's rank, if it is in the draw.
     *
     * @param wishes hears what each entry asks for, best rank first, if entries can differ
     */
    public OptionalLong verify(
            Stream<String> tickets, Stream<String> ranking, String wantedTicket, Consumer<String> wishes) {
        String seed = draw.path("seed").asString("");
        require(
                HEX.formatHex(hash(seed)).equals(draw.path("seedHash").asString("")),
                "the seed does not have the published hash");
        require(
                draw.has("beacon") == draw.has("beaconValue"),
                "an outside value was named but not used, or used but not named");

        MessageDigest listHash = sha256();
        long ticketsSum = readRising("list of tickets", tickets, line -> {
            listHash.update((line + "\n").getBytes(UTF_8));
            return line.substring(0, TICKET_LENGTH).getBytes(UTF_8);
        });
        require(
                HEX.formatHex(listHash.digest()).equals(draw.path("ticketsHash").asString("")),
                "the list of tickets does not have the published hash");

        // A list of the same tickets whose scores rise is the ranking: there is only one.
        String prefix = seed + ":" + draw.path("beaconValue").asString("") + ":";
        var rank = new AtomicLong();
        var wantedRank = new AtomicLong();
        long rankingSum = readRising("ranking", ranking, line -> {
            String ticket = line.substring(0, TICKET_LENGTH);
            if (draw.has("waiting")) {
                wishes.accept(line.substring(TICKET_LENGTH + 1));
            }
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
            String line = each.next();
            count++;
            boolean isEntry = ENTRY.matcher(line).matches() && (line.length() > TICKET_LENGTH) == draw.has("waiting");
            byte[] key = isEntry ? keyOf.apply(line) : before;
            if (Arrays.compareUnsigned(before, key) >= 0) {
                throw rejection("line " + count + " of the " + name + " is out of order, a repeat or not a ticket");
            }
            before = key;
            sum += ByteBuffer.wrap(hash(salt + line)).getLong();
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
