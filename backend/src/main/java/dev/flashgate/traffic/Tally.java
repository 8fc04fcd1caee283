package dev.flashgate.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.platform.Digests;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;

/** One second of one edge worker's traffic for a sale, as it waits in the queue. Buyers are distinct hashes. */
record Tally(Instant at, String saleId, long views, List<String> visitors, List<String> buyers) {
    private static final byte BUYER_SEPARATOR = (byte) 0xFF;

    /** 120 bits, so that no two buyers ever share a hash. */
    private static final int HASH_BYTES = 15;

    /** Reads "time sale views visitor...", and then each buyer after a separator. */
    static Tally parse(byte[] item) {
        int end = endOfPart(item, 0);
        List<String> words = List.of(new String(item, 0, end, UTF_8).split(" "));
        var buyers = new HashSet<String>();
        MessageDigest sha256 = Digests.named("SHA-256");
        while (end < item.length) {
            int start = end + 1;
            end = endOfPart(item, start);
            sha256.update(item, start, end - start);
            buyers.add(Base64.getEncoder().encodeToString(Arrays.copyOf(sha256.digest(), HASH_BYTES)));
        }
        return new Tally(
                Instant.ofEpochSecond(Long.parseLong(words.get(0))),
                words.get(1),
                Long.parseLong(words.get(2)),
                words.subList(3, words.size()),
                List.copyOf(buyers));
    }

    private static int endOfPart(byte[] item, int start) {
        int end = start;
        while (end < item.length && item[end] != BUYER_SEPARATOR) {
            end++;
        }
        return end;
    }
}
