package dev.flashgate.draw;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.line.Lines;
import dev.flashgate.platform.Replicas;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Caller;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Problem;
import dev.flashgate.web.Relay;
import jakarta.servlet.http.HttpServlet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** An entrant's calls about their own entry. */
@RestController
@RequestMapping("/api/sales/{id}/entries/mine")
class StandingController {
    record Question(String saleId, String buyer) {}

    private final Standings standings;
    private final Lines lines;
    private final Sales sales;
    private final Ledger ledger;
    private final Replicas replicas;
    private final Transactions transactions;

    StandingController(
            Standings standings,
            Lines lines,
            Sales sales,
            Ledger ledger,
            Replicas replicas,
            Transactions transactions) {
        this.standings = standings;
        this.lines = lines;
        this.sales = sales;
        this.ledger = ledger;
        this.replicas = replicas;
        this.transactions = transactions;
    }

    @Bean
    ServletRegistrationBean<HttpServlet> standingsEndpoint() {
        return Relay.at(
                "buyers/standings",
                Question[].class,
                question -> question,
                questions -> replicas.read(() -> answer(questions)));
    }

    private List<EdgeReply.Item> answer(List<Question> questions) {
        var answers = new HashMap<String, Function<String, EdgeReply.Item>>();
        questions.stream()
                .collect(groupingBy(Question::saleId, mapping(Question::buyer, toList())))
                .forEach((saleId, buyers) -> answers.put(saleId, answerIn(saleId, buyers)));
        return questions.stream()
                .map(question -> requireNonNull(answers.get(question.saleId)).apply(question.buyer))
                .toList();
    }

    private Function<String, EdgeReply.Item> answerIn(String saleId, List<String> buyers) {
        try {
            Map<String, Standings.Found> found = standings.find(sales.terms(sales.require(saleId)), buyers);
            return buyer -> EdgeReply.Item.of(
                    () -> Optional.ofNullable(found.get(buyer)).orElseThrow(StandingController::noEntry));
        } catch (Problem problem) {
            return _ -> EdgeReply.Item.of(problem);
        }
    }

    /** Gives up a place in a line, so that its turn passes on at once. */
    @DeleteMapping
    Standings.Found leave(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller buyer) {
        SaleRef sale = sales.require(id);
        return transactions.call(() -> {
            Terms terms = sales.share(sale);
            if (terms.mode() != Mode.QUEUE) {
                throw new Problem(409, "not_a_queue", "This sale has no line.");
            }
            Standing.State state = require(terms, buyer).standing().state();
            if (state == Standing.State.ENTERED) {
                throw new Problem(409, "not_started", "A place can be given up once the line has opened.");
            } else if (state != Standing.State.LOST && lines.leave(sale, buyer.id())) {
                ledger.append(
                        sale, terms.now(), List.of(Change.of(Kind.LEFT, List.of(), List.of(buyer.id()), List.of())));
            }
            return require(terms, buyer);
        });
    }

    private Standings.Found require(Terms terms, Caller buyer) {
        return standings.find(terms, buyer.id()).orElseThrow(StandingController::noEntry);
    }

    private static Problem noEntry() {
        return new Problem(404, "no_such_entry", "This buyer has not entered.");
    }
}
