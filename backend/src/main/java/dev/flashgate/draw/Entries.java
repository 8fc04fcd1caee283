package dev.flashgate.draw;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.eligibility.Bars;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Status;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.BuyersServlet;
import jakarta.servlet.http.HttpServlet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** Stores a batch of entries in one transaction. Outcomes are spelled as the edge reads them. */
@Component
class Entries {
    private static final int MAX_ATTEMPTS = 3;
    static final String ALREADY_ENTERED = "already_entered";

    private final DrawMapper table;
    private final Sales sales;
    private final Bars bars;
    private final Joins joins;
    private final Secrets secrets;
    private final Ledger ledger;
    private final Transactions transactions;

    Entries(
            DrawMapper table,
            Sales sales,
            Bars bars,
            Joins joins,
            Secrets secrets,
            Ledger ledger,
            Transactions transactions) {
        this.table = table;
        this.sales = sales;
        this.bars = bars;
        this.joins = joins;
        this.secrets = secrets;
        this.ledger = ledger;
        this.transactions = transactions;
    }

    @Bean
    ServletRegistrationBean<HttpServlet> entriesEndpoint() {
        return BuyersServlet.ofOneSale("entries", this::enter);
    }

    private List<String> enter(String saleId, BuyersServlet.Clicks clicks) {
        List<String> buyers = clicks.buyers();
        try {
            Optional<SaleRef> sale = sales.find(saleId);
            if (sale.isEmpty()) {
                return Collections.nCopies(buyers.size(), "no_such_sale");
            }
            Map<String, String> outcomes = commit(sale.get(), clicks);
            var answers = new ArrayList<String>(buyers.size());
            for (String buyer : buyers) {
                answers.add(requireNonNull(outcomes.get(buyer)));
                if (answers.getLast().startsWith("entered:")) {
                    outcomes.put(buyer, ALREADY_ENTERED); // for the same buyer's other clicks
                }
            }
            return answers;
        } catch (RuntimeException e) {
            Faults.log("store a batch of entries", e);
            return Collections.nCopies(buyers.size(), "pending");
        }
    }

    /** Looks for earlier entries only if MySQL objects, since the edge answers nearly all repeats. */
    private Map<String, String> commit(SaleRef sale, BuyersServlet.Clicks clicks) {
        for (int attempt = 1; ; attempt++) {
            boolean trusting = attempt == 1;
            try {
                return transactions.call(() -> decide(sales.share(sale), clicks, trusting));
            } catch (DuplicateKeyException e) {
                if (attempt == MAX_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    /** A buyer's last proper wish counts, as if the clicks had come one by one. */
    private static SortedMap<String, Wish> wishesIn(BuyersServlet.Clicks clicks, Predicate<Wish> isProper) {
        var wishes = new TreeMap<String, Wish>();
        for (int place = 0; place < clicks.buyers().size(); place++) {
            String buyer = clicks.buyers().get(place);
            Wish wish = Wish.parse(clicks.wish(place));
            wishes.put(buyer, isProper.test(wish) ? wish : wishes.getOrDefault(buyer, Wish.NOTHING));
        }
        return wishes;
    }

    private Map<String, String> decide(Terms terms, BuyersServlet.Clicks clicks, boolean trusting) {
        Catalog catalog = sales.catalog(terms.ref());
        SortedMap<String, Wish> wishes =
                wishesIn(clicks, terms.mode() == Mode.QUEUE ? Wish.ONE_UNIT::equals : catalog::allows);
        List<String> buyers = List.copyOf(wishes.keySet());
        if (clicks.edition() != null && clicks.edition() != catalog.edition()) {
            return buyers.stream().collect(toMap(buyer -> buyer, _ -> "busy"));
        }
        Map<String, String> outcomes = HashMap.newHashMap(buyers.size());
        Optional<String> refusal = Status.refusalOfEntries(terms);
        buyers.stream()
                .filter(buyer -> Wish.NOTHING.equals(wishes.get(buyer)))
                .forEach(buyer -> outcomes.put(buyer, refusal.orElse("invalid")));
        bars.against(terms, buyers).forEach((buyer, bar) -> outcomes.put(buyer, Json.name(bar)));
        if (terms.mode() == Mode.QUEUE && refusal.isEmpty()) {
            return joins.store(terms, clicks.buyers().stream().distinct().toList(), outcomes, trusting);
        }
        if (!trusting || refusal.isPresent() || !outcomes.isEmpty()) {
            var changers = new ArrayList<String>();
            for (DrawMapper.Choice stored : table.lockEntries(terms.saleNo(), Literals.texts(buyers))) {
                Wish wish = requireNonNull(wishes.get(stored.userId()));
                boolean differs = !wish.equals(Wish.NOTHING) && !wish.equals(Wish.parse(stored.wish()));
                outcomes.put(stored.userId(), differs ? refusal.orElse(ALREADY_ENTERED) : ALREADY_ENTERED);
                if (differs && refusal.isEmpty()) {
                    changers.add(stored.userId());
                }
            }
            if (!changers.isEmpty()) {
                table.changeWishes(rows(terms, changers, wishes, (_, _) -> {}));
            }
        }
        refusal.ifPresent(cause -> buyers.forEach(buyer -> outcomes.putIfAbsent(buyer, cause)));
        List<String> newcomers =
                buyers.stream().filter(buyer -> !outcomes.containsKey(buyer)).toList();
        if (!newcomers.isEmpty()) {
            table.enter(
                    terms.saleNo(),
                    rows(terms, newcomers, wishes, (buyer, ticket) -> outcomes.put(buyer, "entered:" + ticket)),
                    newcomers.size());
            ledger.append(terms.ref(), terms.now(), List.of(Change.of(Kind.ENTERED, List.of(), newcomers, List.of())));
        }
        return outcomes;
    }

    private Literals rows(
            Terms terms, List<String> buyers, Map<String, Wish> wishes, BiConsumer<String, String> noteTicket) {
        Draw draw = secrets.of(terms.ref());
        return Literals.rows(buyers, (row, buyer) -> {
            String ticket = draw.ticketOf(buyer);
            noteTicket.accept(buyer, ticket);
            row.number(terms.saleNo()).text(buyer).text(ticket).text(String.valueOf(wishes.get(buyer)));
        });
    }
}
