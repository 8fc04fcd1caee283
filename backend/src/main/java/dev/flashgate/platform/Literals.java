package dev.flashgate.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A list of SQL literals. Only these and numbers may stand in a mapper's {@code ${...}}. For a batch, binding hundreds
 * of parameters costs more than the statement does, and so does the driver's search for them, which a mapper skips
 * with {@code StatementType.STATEMENT}. Text with anything but letters, digits, - and _ goes in as hex, so no input can leave its literal.
 */
public final class Literals {
    private static final HexFormat HEX = HexFormat.of();
    private static final long DENSE_GAP = 16;

    private final StringBuilder sql = new StringBuilder();
    private String separator = "";

    private Literals() {}

    public static Literals numbers(Collection<Long> numbers) {
        var list = new Literals();
        numbers.forEach(list::number);
        return list;
    }

    /** A condition on {@code order_id}. Ids that lie close together are found in one sweep, not one search each. */
    public static Literals orderIdIn(List<Long> ids) {
        long lowest = Collections.min(ids);
        long highest = Collections.max(ids);
        var condition = new Literals();
        if (ids.size() > 1 && highest - lowest < ids.size() * DENSE_GAP) {
            condition
                    .syntax("order_id BETWEEN ")
                    .number(lowest)
                    .syntax(" AND ")
                    .number(highest)
                    .syntax(" AND 0 + ");
        }
        ids.forEach(condition.syntax("order_id IN (")::number);
        return condition.syntax(")");
    }

    /** A condition for one sale's rows that must each be of the given item. An item's ids lie close together. */
    public static Literals rowsOfItems(int saleNo, Map<Integer, List<Long>> idsByItem) {
        var condition = new Literals();
        idsByItem.forEach((item, ids) -> condition
                .syntax(condition.sql.isEmpty() ? "(item_no = " : " OR item_no = ")
                .number(item)
                .syntax(" AND " + orderIdIn(ids)));
        return condition.syntax(") AND sale_no = ").number(saleNo);
    }

    /** The same for rows of many sales. */
    public static <T> Literals rowsOfSales(
            Collection<T> items, ToLongFunction<T> id, BiConsumer<Literals, T> saleAndItem) {
        var condition = new Literals().syntax("order_id IN (");
        items.forEach(item -> condition.number(id.applyAsLong(item)));
        Literals rows = rows(items, (row, item) -> saleAndItem.accept(row.number(id.applyAsLong(item)), item));
        // The sum keeps MySQL from working out ranges a second time.
        return condition.syntax(") AND (0 + order_id, sale_no, item_no) IN (" + rows + ")");
    }

    public static Literals texts(Collection<String> texts) {
        var list = new Literals();
        texts.forEach(list::text);
        return list;
    }

    public static Literals time(@Nullable Instant time) {
        return new Literals().instant(time);
    }

    public static Literals name(Enum<?> constant) {
        return new Literals().text(Json.name(constant));
    }

    /** {@code (a,b),(c,d)}, for an INSERT. */
    public static <T> Literals rows(Collection<T> items, BiConsumer<Literals, T> writeRow) {
        var list = new Literals();
        for (T item : items) {
            writeRow.accept(list.syntax(list.sql.isEmpty() ? "(" : ",("), item);
            list.syntax(")");
        }
        return list;
    }

    /** An expression that gives each order's row its own text. MySQL reads it faster than a CASE. */
    public static <T> Literals byOrder(Collection<T> items, ToLongFunction<T> orderId, Function<T, String> value) {
        var expression = new Literals().syntax("ELT(FIELD(order_id,");
        items.forEach(item -> expression.number(orderId.applyAsLong(item)));
        expression.syntax("),");
        items.forEach(item -> expression.text(value.apply(item)));
        return expression.syntax(")");
    }

    /** An expression that gives each sale's row its own number. */
    public static <T> Literals bySale(Collection<T> items, ToLongFunction<T> saleNo, ToLongFunction<T> value) {
        long first = value.applyAsLong(items.iterator().next());
        var expression = new Literals();
        for (T item : items) {
            if (value.applyAsLong(item) != first) {
                expression
                        .syntax(" WHEN ")
                        .number(saleNo.applyAsLong(item))
                        .syntax(" THEN ")
                        .number(value.applyAsLong(item));
            }
        }
        return expression.sql.isEmpty()
                ? expression.number(first)
                : new Literals()
                        .syntax("CASE sale_no" + expression + " ELSE ")
                        .number(first)
                        .syntax(" END");
    }

    public Literals number(long number) {
        next().append(number);
        return this;
    }

    public Literals fromLastInsertId(long offset) {
        next().append("LAST_INSERT_ID() + ").append(offset);
        return this;
    }

    public Literals text(@Nullable String text) {
        if (text == null) {
            next().append("NULL");
        } else if (isPlain(text)) {
            next().append('\'').append(text).append('\'');
        } else {
            next().append("x'").append(HEX.formatHex(text.getBytes(UTF_8))).append('\'');
        }
        return this;
    }

    /** A typed literal, which MySQL parses once and not for each row. */
    public Literals instant(@Nullable Instant time) {
        next().append(
                        time == null
                                ? "NULL"
                                : "TIMESTAMP'"
                                        + time.toString().replace('T', ' ').replace('Z', '\''));
        return this;
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!(c >= 'a' && c <= 'z') && !(c >= '0' && c <= '9') && !(c >= 'A' && c <= 'Z') && c != '-' && c != '_') {
                return false;
            }
        }
        return true;
    }

    private StringBuilder next() {
        sql.append(separator);
        separator = ",";
        return sql;
    }

    private Literals syntax(String text) {
        sql.append(text);
        separator = "";
        return this;
    }

    @Override
    public String toString() {
        return sql.toString();
    }
}
