package dev.flashgate.demoshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.client.Tokens;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The sale's {@code loginUrl}: remembers who is signed in, and hands them a token for Flashgate. */
final class Login {
    private static final Duration TOKEN_LIFETIME = Duration.ofHours(12);
    private static final int MAX_NAME_LENGTH = 40;

    private final Tokens tokens;
    private final Pages pages;
    private final Inbox inbox;
    private final Recent<String> buyersBySession = new Recent<>();

    Login(StackFile flashgate, Pages pages, Inbox inbox) {
        this.tokens = new Tokens(flashgate.tokenSecret());
        this.pages = pages;
        this.inbox = inbox;
    }

    Optional<String> buyer(Visit visit) {
        return visit.cookie("session").flatMap(buyersBySession::find);
    }

    /** A sale's page also sends a buyer here when their token is running out, so whoever is known goes straight back. */
    void welcome(Visit visit) throws IOException {
        Optional<String> buyer = buyer(visit);
        if (buyer.isPresent() && visit.field("sale").isPresent()) {
            handOver(visit, salePage(visit), buyer.get(), false);
        } else {
            showForm(visit, 200, Map.of());
        }
    }

    void showForm(Visit visit, int status, Map<String, ?> notes) throws IOException {
        var values = new HashMap<String, Object>(notes);
        values.put("signIn", true);
        values.put("sale", visit.field("sale").orElse(""));
        visit.field("orderId").ifPresent(orderId -> values.put("orderId", orderId));
        buyer(visit).ifPresent(buyer -> values.putAll(Map.of("buyer", buyer, "events", inbox.latestOf(buyer))));
        pages.show(visit, status, values);
    }

    void signIn(Visit visit) throws IOException {
        String name = visit.field("name").orElse("").strip();
        if (name.isEmpty() || name.equals("0") || name.length() > MAX_NAME_LENGTH) {
            showForm(visit, 400, Map.of("badName", true));
        } else if (visit.field("role").orElse("").equals("courier")) {
            // Without a session, so that one person can try both roles in one browser.
            handOver(visit, pages.board(), name, true);
        } else {
            String session = UUID.randomUUID().toString();
            buyersBySession.addOnce(session, () -> name);
            visit.setCookie("session", session);
            Optional<String> orderId = visit.field("orderId");
            if (orderId.isPresent()) {
                visit.redirect("/checkout?orderId=" + URLEncoder.encode(orderId.get(), UTF_8));
            } else {
                handOver(visit, salePage(visit), name, false);
            }
        }
    }

    private String salePage(Visit visit) {
        return pages.sale(visit.field("sale").orElse("demo"));
    }

    /** The token travels in the fragment, which browsers keep out of requests and logs. */
    private void handOver(Visit visit, String page, String name, boolean courier) throws IOException {
        visit.redirect(page + "#token=" + tokens.sign(name, TOKEN_LIFETIME, courier));
    }
}
