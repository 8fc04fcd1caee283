package dev.flashgate.demoshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One request and its answer: the part that a real shop's web framework does. */
record Visit(HttpExchange exchange, String body) {
    private static final int MAX_BODY_BYTES = 64 * 1024;
    private static final Pattern LANGUAGE = Pattern.compile("en|zh");

    Visit(HttpExchange exchange) throws IOException {
        this(exchange, new String(exchange.getRequestBody().readNBytes(MAX_BODY_BYTES), UTF_8));
    }

    String route() {
        return exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
    }

    String query() {
        return requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    }

    private String header(String name) {
        return requireNonNullElse(exchange.getRequestHeaders().getFirst(name), "");
    }

    /** From the query or the form. An empty one counts as missing. */
    Optional<String> field(String name) {
        return valueIn(query() + "&" + body, "&", name).map(value -> URLDecoder.decode(value, UTF_8));
    }

    Optional<String> cookie(String name) {
        return valueIn(header("Cookie"), "; ", cookieName(name));
    }

    /** Other sites' forms do not bring it along, so they cannot pay in the buyer's name. */
    void setCookie(String name, String value) {
        exchange.getResponseHeaders()
                .add("Set-Cookie", cookieName(name) + "=" + value + "; Path=/; HttpOnly; SameSite=Lax");
    }

    /** The one that the link asks for, else the one chosen before, else the first of the browser's that we have. */
    String language() {
        Optional<String> asked = valueIn(query(), "&", "lang").filter(LANGUAGE.asMatchPredicate());
        asked.ifPresent(language -> setCookie("lang", language));
        Matcher wishes = LANGUAGE.matcher(asked.or(() -> cookie("lang")).orElse(header("Accept-Language")));
        return wishes.find() ? wishes.group() : "en";
    }

    void redirect(String url) throws IOException {
        exchange.getResponseHeaders().set("Location", url);
        exchange.sendResponseHeaders(303, -1);
    }

    void reloadSoon() {
        exchange.getResponseHeaders().set("Refresh", "2");
    }

    /** Never cached, so that the Back button does not offer to pay again. */
    void send(int status, String html) throws IOException {
        byte[] bytes = html.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
        exchange.getResponseHeaders().set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    /** All ports of a host share their cookies, and several stacks may run on it. */
    private String cookieName(String name) {
        return "shop-" + exchange.getLocalAddress().getPort() + "-" + name;
    }

    private static Optional<String> valueIn(String pairs, String separator, String name) {
        return Stream.of(pairs.split(separator))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> pair.substring(name.length() + 1))
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
