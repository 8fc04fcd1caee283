package dev.flashgate.ledger;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The rows of one order, of which the first is the order itself. The ledger and Redis spell it {@code ID/ITEM,ID/ITEM},
 * and leave out the unnamed item's number, so an id alone is one unit of a sale without items.
 */
public record Basket(List<Row> rows) {
    public static final int UNNAMED_ITEM = 0;

    /** One unit's row in {@code orders}. */
    public record Row(long id, int item) {}

    public static Basket of(long id, int item) {
        return new Basket(List.of(new Row(id, item)));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Basket parse(String text) {
        var rows = new ArrayList<Row>(1);
        for (int start = 0, end; start < text.length(); start = end + 1) {
            int comma = text.indexOf(',', start);
            end = comma < 0 ? text.length() : comma;
            int slash = text.indexOf('/', start, end);
            rows.add(new Row(
                    Long.parseLong(text, start, slash < 0 ? end : slash, 10),
                    slash < 0 ? UNNAMED_ITEM : Integer.parseInt(text, slash + 1, end, 10)));
        }
        return new Basket(rows);
    }

    /** Shares out rows that are just enough for the wishes. */
    public static List<Basket> deal(List<Wish> wishes, List<Row> rows) {
        Map<Integer, Deque<Row>> byItem =
                rows.stream().collect(groupingBy(Row::item, Collectors.toCollection(ArrayDeque::new)));
        return wishes.stream()
                .map(wish -> new Basket(wish.items().stream()
                        .map(item -> requireNonNull(byItem.get(item)).remove())
                        .toList()))
                .toList();
    }

    public static List<Row> rowsOf(List<Basket> baskets) {
        return baskets.stream().flatMap(basket -> basket.rows.stream()).toList();
    }

    public static List<Long> orderIds(List<Basket> baskets) {
        return baskets.stream().map(Basket::orderId).toList();
    }

    public long orderId() {
        return rows.getFirst().id;
    }

    public Wish wish() {
        return new Wish(rows.stream().map(Row::item).toList());
    }

    boolean saysOnlyItsId() {
        return rows.size() == 1 && rows.getFirst().item == UNNAMED_ITEM;
    }

    @JsonValue
    @Override
    public String toString() {
        var text = new StringBuilder();
        for (Row row : rows) {
            text.append(text.isEmpty() ? "" : ",").append(row.id);
            if (row.item != UNNAMED_ITEM) {
                text.append('/').append(row.item);
            }
        }
        return text.toString();
    }
}
