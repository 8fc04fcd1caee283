package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Waiting;
import dev.flashgate.loadtest.http.BuyersPort;
import dev.flashgate.stack.StackFile;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** People who join a line, stay, and buy at their turn. They remember all that they are told. */
final class LineCrowd implements AutoCloseable {
    private static final int EARLY = 150;
    private static final int LATE = 80;
    private static final Duration LATE_ARRIVALS = Duration.ofSeconds(6);
    private static final int MOST_PAUSE_MILLIS = 1000;

    /** @param early whether it was acknowledged before the opening, and so has to be in the shuffle */
    record Place(String buyer, boolean early) {}

    record Rank(String buyer, String ticket, int rank) {}

    final Set<Place> places = ConcurrentHashMap.newKeySet();
    final Set<Rank> ranks = ConcurrentHashMap.newKeySet();
    final Set<String> admitted = ConcurrentHashMap.newKeySet();
    final Set<Crowd.Win> wins = ConcurrentHashMap.newKeySet();

    /** Those who were told that their place or their turn is gone, and how. */
    final Map<String, String> disowned = new ConcurrentHashMap<>();

    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final BuyersPort port;
    private final String sale;
    private final Instant opening;

    private volatile boolean dawdling;
    private volatile boolean leaving;
    private volatile Instant lastWinAskedAt = Instant.EPOCH;

    LineCrowd(StackFile stack, String saleId, Instant opening, Random random) {
        port = new BuyersPort(stack, false);
        sale = "/api/sales/" + saleId;
        this.opening = opening;
        Duration lead = Duration.between(Instant.now(), opening);
        for (int person = 0; person < EARLY + LATE; person++) {
            Duration arrival = person < EARLY
                    ? lead.multipliedBy(person).dividedBy(EARLY)
                    : lead.plus(LATE_ARRIVALS.multipliedBy(person - EARLY).dividedBy(LATE));
            var own = new Random(random.nextLong());
            threads.execute(() -> {
                Waiting.pause(arrival);
                stayInLine(new UUID(own.nextLong(), own.nextLong()).toString(), own);
            });
        }
    }

    boolean hasWonSince(Instant time) {
        return lastWinAskedAt.isAfter(time);
    }

    /** Whether everyone has joined, and has been told a rank. */
    boolean isRanked() {
        return ranks.stream().map(Rank::buyer).distinct().count() == EARLY + LATE;
    }

    /** While they dawdle, people keep asking for their place and nobody buys. */
    void dawdle(boolean dawdling) {
        this.dawdling = dawdling;
    }

    @Override
    public void close() {
        leaving = true;
        threads.close();
        port.close();
    }

    private void stayInLine(String buyer, Random random) {
        while (!port.send("POST", sale + "/entries", buyer).succeeded()) {
            if (leaving) {
                return;
            }
            Waiting.pause(Duration.ofMillis(random.nextInt(MOST_PAUSE_MILLIS)));
        }
        places.add(new Place(buyer, Instant.now().isBefore(opening)));
        boolean pushy = random.nextInt(4) == 0;
        boolean won = false;
        while (!leaving) {
            Waiting.pause(Duration.ofMillis(random.nextInt(MOST_PAUSE_MILLIS)));
            String state = look(buyer);
            // An order whose answer was lost shows as "won", and winners also ask again now and then.
            boolean clicks = won ? random.nextInt(4) == 0 : pushy || state.equals("admitted") || state.equals("won");
            if (clicks && !dawdling) {
                won |= buy(buyer, won);
            }
        }
    }

    private String look(String buyer) {
        BuyersPort.Reply mine = port.send("GET", sale + "/entries/mine", buyer);
        String state = mine.text("state");
        if (state.equals("lost") || !(mine.succeeded() || mine.isUndecided())) {
            disowned.putIfAbsent(buyer, mine.body().toString());
        } else if (state.equals("admitted")) {
            admitted.add(buyer);
        } else if (state.equals("won")) {
            wins.add(new Crowd.Win(buyer, mine.text("orderId")));
        }
        if (mine.body().has("rank")) {
            ranks.add(new Rank(
                    buyer, mine.text("ticket"), mine.body().path("rank").asInt()));
        }
        return state;
    }

    private boolean buy(String buyer, boolean again) {
        Instant askedAt = Instant.now();
        BuyersPort.Reply order = port.send("POST", sale + "/orders", buyer);
        if (order.succeeded()) {
            wins.add(new Crowd.Win(buyer, order.text("orderId")));
        } else if (again && !order.isUndecided()) {
            disowned.putIfAbsent(buyer, order.body().toString());
        }
        if (order.status() == 201) {
            lastWinAskedAt = askedAt;
        }
        return order.succeeded();
    }
}
