package dev.flashgate.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.flashgate.platform.Json;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** A refused request, told to the caller as an RFC 9457 problem. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MAX_DETAIL_LENGTH = 400;

    /** The field that made a request invalid, and what is wrong with it. */
    public record BadField(String name, Flaw.Found found) {}

    /** Without a column, it is the whole row that is bad. */
    public record BadCell(
            long line, @Nullable String column, @Nullable String value, Flaw.Found found) {}

    private record ListedCell(
            long line,
            @Nullable String column,
            @Nullable String value,
            Flaw reason,
            Map<String, String> values,
            String detail) {
        static ListedCell of(BadCell cell) {
            return new ListedCell(
                    cell.line,
                    cell.column == null ? null : fitToSend(cell.column),
                    cell.value == null ? null : fitToSend(cell.value),
                    cell.found.flaw(),
                    fitToSend(cell.found.values()),
                    fitToSend(cell.found.sentence()));
        }
    }

    private final int status;
    private final String code;

    /** The answer's further members. */
    private final transient Map<String, Object> facts;

    private final transient @Nullable BadField badField;

    public Problem(int status, String code, String detail) {
        this(status, code, detail, Map.of(), null);
    }

    private Problem(int status, String code, String detail, Map<String, Object> facts, @Nullable BadField badField) {
        super(fitToSend(detail), null, false, false);
        this.status = status;
        this.code = code;
        this.facts = facts;
        this.badField = badField;
    }

    public static Problem invalid(String field, Flaw flaw, Object... values) {
        Flaw.Found found = flaw.with(values);
        return invalid(field + ": " + found.sentence(), field, found, Map.of());
    }

    /** A flaw in a file that was sent as the body. */
    public static Problem inFile(long line, @Nullable String column, Flaw.Found found) {
        String detail = "line " + line + ": " + found.sentence();
        return column == null
                ? invalid(detail, "body", found, Map.of("line", Long.toString(line)))
                : invalid(
                        detail + " (column \"" + column + "\")",
                        "body",
                        found,
                        Map.of("line", Long.toString(line), "column", column));
    }

    /** Lists the cells, of which there is at least one. A caller who reads no list is told the first. */
    public static Problem inCells(List<BadCell> cells, boolean more) {
        BadCell cell = cells.getFirst();
        Problem first = inFile(cell.line, cell.column, cell.found);
        var facts = new HashMap<>(first.facts);
        facts.put("errors", cells.stream().map(ListedCell::of).toList());
        facts.put("moreErrors", more);
        return new Problem(first.status, first.code, requireNonNull(first.getMessage()), facts, null);
    }

    private static Problem invalid(String detail, String field, Flaw.Found found, Map<String, String> place) {
        var values = new TreeMap<>(found.values());
        values.putAll(place);
        return new Problem(
                400,
                "invalid",
                detail,
                Map.of("field", fitToSend(field), "reason", found.flaw(), "values", fitToSend(values)),
                new BadField(field, found));
    }

    public static Problem noSuchSale() {
        return new Problem(404, "no_such_sale", "There is no sale with this id.");
    }

    /** The same, with one more member in its answer. */
    public Problem with(String name, Object fact) {
        var more = new HashMap<>(facts);
        more.put(name, fact);
        return new Problem(status, code, requireNonNull(getMessage()), more, badField);
    }

    public int status() {
        return status;
    }

    public Optional<BadField> badField() {
        return Optional.ofNullable(badField);
    }

    public String json() {
        var members = new LinkedHashMap<String, Object>();
        members.put("title", HttpStatus.valueOf(status).getReasonPhrase());
        members.put("status", status);
        members.put("code", code);
        members.put("detail", requireNonNull(getMessage()));
        members.putAll(new TreeMap<>(facts));
        return Json.write(members);
    }

    public void writeTo(HttpServletResponse response) throws IOException {
        response.setStatus(status);
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        if (status == 429 || status == 503) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        } else if (status == 401) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        response.getOutputStream().write(json().getBytes(UTF_8));
    }

    private static Map<String, String> fitToSend(Map<String, String> values) {
        var fit = new TreeMap<>(values);
        fit.replaceAll((_, value) -> fitToSend(value));
        return fit;
    }

    /** A detail may quote the request. With half a surrogate pair in it, the edge could not read its whole batch. */
    private static String fitToSend(String detail) {
        String cut = detail.length() > MAX_DETAIL_LENGTH ? detail.substring(0, MAX_DETAIL_LENGTH) + "..." : detail;
        return new String(cut.getBytes(UTF_8), UTF_8);
    }
}
