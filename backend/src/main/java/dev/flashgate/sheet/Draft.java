package dev.flashgate.sheet;

import static java.util.Objects.requireNonNull;

import dev.flashgate.csv.Row;
import dev.flashgate.platform.Json;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.time.ZoneId;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Turns the rows of one sale into the API's fields, and remembers the cell that each came from. */
final class Draft {
    final ObjectNode fields = Json.MAPPER.createObjectNode();

    /** Empty cells too, since they say that a field has its default. */
    final Map<Slot, Cell> cells = new LinkedHashMap<>();

    /** The row without an item, or else the first. */
    final Row lead;

    final List<Row> itemRows;

    private final Layout layout;
    private final @Nullable Currency currency;
    private final @Nullable ZoneId zone;
    private final Mistakes mistakes;

    Draft(List<Row> rows, Layout layout, @Nullable ZoneId zone, Mistakes mistakes) {
        this.layout = layout;
        this.zone = zone;
        this.mistakes = mistakes;
        lead = rows.stream().filter(row -> !layout.isItem(row)).findFirst().orElse(rows.getFirst());
        itemRows = rows.stream().filter(layout::isItem).toList();
        currency = currencyOf(rows, layout);
        itemRows.forEach(_ -> fields.withArrayProperty("items").addObject());
        layout.headings().forEach(this::readColumn);
        IntStream.range(0, itemRows.size()).forEach(this::completeNames);
    }

    private void readColumn(Heading heading) {
        Column.Owner owner = layout.ownerOf(heading);
        if (owner != Column.Owner.ITEM && !(owner == Column.Owner.ROW && layout.isItem(lead))) {
            put(Slot.of(Slot.SALE, heading), heading.in(lead));
        }
        for (int item = 0; item < itemRows.size(); item++) {
            Cell cell = heading.in(itemRows.get(item));
            var slot = Slot.of(item, heading);
            switch (owner) {
                case SALE, SALE_BY_NAME -> putAgain(Slot.of(Slot.SALE, heading), cell);
                case ITEM, ROW -> put(slot, cell);
                case ITEM_IF_DIFFERENT -> {
                    put(slot, cell);
                    if (slot.get(fields).equals(Slot.of(Slot.SALE, heading).get(fields))) {
                        slot.clear(fields);
                    }
                }
            }
        }
    }

    private void put(Slot slot, Cell cell) {
        cells.put(slot, cell);
        read(cell).ifPresent(value -> slot.set(fields, value));
    }

    /** An item's row may repeat the sale's cell, or leave it empty. */
    private void putAgain(Slot slot, Cell cell) {
        Cell first = requireNonNull(cells.get(slot));
        if (!first.isFilled() && cell.isFilled()) {
            put(slot, cell);
        } else if (!cell.text().equals(first.text())) {
            JsonNode value = slot.get(fields);
            read(cell)
                    .filter(again -> !value.isMissingNode() && !again.equals(value))
                    .ifPresent(_ -> mistakes.add(cell, Flaw.ROWS_DISAGREE.with(first.line())));
        }
    }

    /** Either of an item's title and id gives the other. */
    private void completeNames(int item) {
        var id = new Slot(item, "id", "");
        var title = new Slot(item, "title", "");
        if (id.get(fields).isMissingNode() && cells.containsKey(title)) {
            derive(id, title, Spelling::slug);
        }
        if (title.get(fields).isMissingNode() && cells.containsKey(id)) {
            derive(title, id, UnaryOperator.identity());
        }
    }

    private void derive(Slot slot, Slot from, UnaryOperator<String> spelling) {
        Cell cell = requireNonNull(cells.get(from));
        if (cell.isFilled() || !cells.containsKey(slot)) {
            cells.put(slot, cell);
            slot.set(fields, StringNode.valueOf(spelling.apply(cell.text())));
        }
    }

    private Optional<JsonNode> read(Cell cell) {
        try {
            return cell.isFilled()
                    ? Optional.of(cell.heading().column().kind.read(cell.text(), currency, zone))
                    : Optional.empty();
        } catch (Problem refusal) {
            mistakes.add(cell, refusal.badField().orElseThrow().found());
            return Optional.empty();
        }
    }

    private static @Nullable Currency currencyOf(List<Row> rows, Layout layout) {
        String code = rows.stream()
                .map(row -> layout.text(row, Column.CURRENCY))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        try {
            return Currency.getInstance(code.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException _) {
            return null;
        }
    }
}
