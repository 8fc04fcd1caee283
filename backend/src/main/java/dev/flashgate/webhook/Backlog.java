package dev.flashgate.webhook;

import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Position;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.sale.Sale;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** How far a sale's webhooks are behind, and whether its shop answers. */
@Component
public class Backlog {
    /** Both stop counting somewhere above 20,000, so that a look stays cheap. */
    public record Size(long unsent, long failed) {}

    private static final int MOST_COUNTED = 20_000;

    private final RetryMapper retries;
    private final Ledger ledger;
    private final Sender sender;

    Backlog(RetryMapper retries, Ledger ledger, Sender sender) {
        this.retries = retries;
        this.ledger = ledger;
        this.sender = sender;
    }

    public Size of(Sale sale) {
        if (sale.listing().webhookUrl() == null) {
            return new Size(0, 0);
        }
        SaleRef ref = sale.terms().ref();
        Position next = ledger.cursor(ref, Dispatcher.READER);
        return new Size(
                ledger.countLines(ref, next.seq(), Events.TOLD, MOST_COUNTED) - next.line(),
                retries.count(ref.saleNo(), MOST_COUNTED));
    }

    /** Why the address cannot be reached, if it cannot. No event is sent. */
    public Optional<Obstacle> obstacle(String url) {
        return sender.probe(url);
    }
}
