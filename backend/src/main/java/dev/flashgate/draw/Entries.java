package dev.flashgate.draw;

import static java.util.Objects.requireNonNull;

import dev.flashgate.eligibility.Eligibility;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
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
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** Stores a batch of entries in one transaction. Outcomes are spelled as the edge reads them. */
@Component
class Entries {
    private static final int MAX_ATTEMPTS = 3;
    private static final String ALREADY_ENTERED = "already_entered";

    private final DrawMapper table;
    private final Sales sales;
    private final Eligibility eligibility;
    private final Ledger ledger;
    private final Transactions transactions;

    /** Only for its ticket key, which never changes. */
    private final Map<SaleRef, Draw> known = new ConcurrentHashMap<>();

    Entries(DrawMapper table, Sales sales, Eligibility eligibility, Ledger ledger, Transactions transactions) {
        this.table = table;
        this.sales = sales;
        this.eligibility = eligibility;
        this.ledger = ledger;
        this.transactions = transactions;
    }

    @Bean
    ServletRegistrationBean<HttpServlet> entriesEndpoint() {
        return BuyersServlet.named("entries", this::enter);
    }

    private List<String> enter(String saleId, List<String> buyers) {
        try {
            Optional<SaleRef> sale = sales.find(saleId);
            if (sale.isEmpty()) {
                return Collections.nCopies(buyers.size(), "no_such_sale");
            }
            Map<String, String> outcomes = commit(sale.get(), List.copyOf(new TreeSet<>(buyers)));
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
    private Map<String, String> commit(SaleRef sale, List<String> buyers) {
        for (int attempt = 1; ; attempt++) {
            boolean trusting = attempt == 1;
            try {
                return transactions.call(() -> decide(sales.share(sale), buyers, trusting));
            } catch (DuplicateKeyException e) {
                if (attempt == MAX_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    private Map<String, String> decide(Terms terms, List<String> buyers, boolean trusting) {
        Map<String, String> outcomes = HashMap.newHashMap(buyers.size());
        Optional<String> refusal = Status.refusalOfEntries(terms);
        eligibility.outsiders(terms, buyers).forEach(buyer -> outcomes.put(buyer, "not_eligible"));
        if (!trusting || refusal.isPresent() || !outcomes.isEmpty()) {
            table.entrants(terms.saleNo(), Literals.texts(buyers))
                    .forEach(buyer -> outcomes.put(buyer, ALREADY_ENTERED));
        }
        refusal.ifPresent(cause -> buyers.forEach(buyer -> outcomes.putIfAbsent(buyer, cause)));

        List<String> newcomers =
                buyers.stream().filter(buyer -> !outcomes.containsKey(buyer)).toList();
        if (!newcomers.isEmpty()) {
            Draw draw = known.computeIfAbsent(
                    terms.ref(), sale -> table.find(sale.saleNo()).orElseThrow());
            Literals rows = Literals.rows(newcomers, (row, buyer) -> {
                String ticket = draw.ticketOf(buyer);
                outcomes.put(buyer, "entered:" + ticket);
                row.number(terms.saleNo()).text(buyer).text(ticket);
            });
            table.enter(terms.saleNo(), rows, newcomers.size());
            ledger.append(terms.ref(), terms.now(), List.of(Change.of(Kind.ENTERED, List.of(), newcomers, List.of())));
        }
        return outcomes;
    }
}
