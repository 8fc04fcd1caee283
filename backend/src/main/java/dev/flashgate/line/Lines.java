package dev.flashgate.line;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Deleted;
import dev.flashgate.sale.DrawCreated;
import dev.flashgate.sale.Mode;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Takes, checks and gives up places, within the caller's transaction and under its share of the sale's lock. */
@Component
public class Lines {
    /** Each place takes about 120 bytes in Redis. */
    public static final int CAP = 2_000_000;

    private static final Literals UNSPENT = Literals.texts(List.of("waiting", "away"));
    private static final Literals ANY = Literals.texts(List.of("waiting", "away", "left"));

    private final LineMapper table;

    Lines(LineMapper table) {
        this.table = table;
    }

    @EventListener
    void onCreated(DrawCreated created) {
        if (created.mode() == Mode.QUEUE) {
            table.insert(created.sale().saleNo());
        }
    }

    @EventListener
    void onDeleted(Deleted event) {
        table.delete(event.terms().saleNo());
    }

    /** Empty for a sale that is not a queue. */
    public Optional<LineState> find(SaleRef sale) {
        return table.find(sale.saleNo());
    }

    /** It orders joins among themselves, and against the opening. */
    public LineState lock(SaleRef sale) {
        return table.lock(sale.saleNo());
    }

    public List<Place> placesOf(SaleRef sale, List<String> buyers) {
        return table.places(sale.saleNo(), Literals.texts(buyers));
    }

    /** Gives places in the shuffle by the first 52 bits of each hash, and returns their scores. */
    public List<Long> shuffleIn(SaleRef sale, List<String> buyers, List<byte[]> hashes) {
        List<Long> scores = hashes.stream()
                .map(hash -> ByteBuffer.wrap(hash).getLong() >>> 12)
                .toList();
        table.add(sale.saleNo(), rows(sale, buyers, scores), buyers.size(), 0);
        return scores;
    }

    /** Gives places at the back, and returns their scores. */
    public List<Long> append(SaleRef sale, LineState line, List<String> buyers) {
        List<Long> scores = IntStream.range(0, buyers.size())
                .mapToObj(i -> LineState.FIRST_LATE_SCORE + line.late() + i)
                .toList();
        table.add(sale.saleNo(), rows(sale, buyers, scores), 0, buyers.size());
        return scores;
    }

    /** Those of the buyers whose turn it is not. */
    public List<String> outOfTurn(SaleRef sale, List<String> buyers) {
        var admitted = new HashSet<>(table.inTurn(sale.saleNo(), Literals.texts(buyers)));
        return buyers.stream().filter(buyer -> !admitted.contains(buyer)).toList();
    }

    /** A turn buys once, so that what comes back goes to the line. An order outranks leaving at the same moment. */
    public void use(SaleRef sale, List<String> buyers) {
        table.mark(sale.saleNo(), Literals.texts(buyers), ANY, Literals.name(Place.State.USED));
    }

    /** Says whether the buyer had a place to give up. */
    public boolean leave(SaleRef sale, String buyer) {
        return table.mark(sale.saleNo(), Literals.texts(List.of(buyer)), UNSPENT, Literals.name(Place.State.LEFT)) > 0;
    }

    private static Literals rows(SaleRef sale, List<String> buyers, List<Long> scores) {
        Iterator<Long> score = scores.iterator();
        return Literals.rows(
                buyers,
                (row, buyer) -> row.number(sale.saleNo()).number(score.next()).text(buyer));
    }
}
