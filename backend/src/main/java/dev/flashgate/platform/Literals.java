package dev.flashgate.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.HexFormat;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A list of SQL literals, the only thing that may stand in a mapper's {@code ${...}}. Binding hundreds of parameters
 * one by one costs more than the statement does. Text goes in as hex, so no input can leave its literal.
 */
public final class Literals {
    private final String sql;

    private Literals(String sql) {
        this.sql = sql;
    }

    public static Literals numbers(Collection<? extends Number> numbers) {
        var sql = new StringJoiner(",");
        numbers.forEach(number -> sql.add(Long.toString(number.longValue())));
        return new Literals(sql.toString());
    }

    public static Literals texts(Collection<String> texts) {
        var sql = new StringJoiner(",");
        texts.forEach(text -> sql.add(hex(text)));
        return new Literals(sql.toString());
    }

    /** {@code (a,b),(c,d)}, for an INSERT. */
    public static <T> Literals rows(Collection<T> items, Function<T, Literals> row) {
        var sql = new StringJoiner("),(", "(", ")");
        items.forEach(item -> sql.add(row.apply(item).sql));
        return new Literals(sql.toString());
    }

    /** {@code WHEN number THEN text ...}, for a CASE. */
    public static <T> Literals cases(Collection<T> items, ToLongFunction<T> when, Function<T, String> then) {
        var sql = new StringBuilder(items.size() * 112);
        items.forEach(item -> sql.append(" WHEN ")
                .append(when.applyAsLong(item))
                .append(" THEN ")
                .append(hex(then.apply(item))));
        return new Literals(sql.toString());
    }

    public Literals and(@Nullable String text) {
        return new Literals(sql + "," + (text == null ? "NULL" : hex(text)));
    }

    public Literals and(@Nullable Instant time) {
        return new Literals(sql + ","
                + (time == null
                        ? "NULL"
                        : "'" + LocalDateTime.ofInstant(time, ZoneOffset.UTC).format(DateTimeFormatter.ISO_DATE_TIME)
                                + "'"));
    }

    private static String hex(String text) {
        return "x'" + HexFormat.of().formatHex(text.getBytes(UTF_8)) + "'";
    }

    @Override
    public String toString() {
        return sql;
    }
}
