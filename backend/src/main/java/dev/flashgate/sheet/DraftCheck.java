package dev.flashgate.sheet;

import dev.flashgate.platform.Json;
import dev.flashgate.sale.Creation;
import dev.flashgate.sale.Product;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Holds a draft to the rules of any new sale, and against the sale that has its id. Each refusal lands on its cell. */
final class DraftCheck {
    /** A sale's check stops at its first bad field. With one of these in its place, it goes on to the next. */
    private static final JsonNode STAND_INS = Json.MAPPER.readTree("""
            {"title": "-", "price": 0, "currency": "USD", "stock": 1, "mode": "draw",
             "startsAt": "2000-01-01T00:00:00Z", "endsAt": "2999-12-31T23:59:59Z"}""");

    private final Layout layout;
    private final Mistakes mistakes;

    DraftCheck(Layout layout, Mistakes mistakes) {
        this.layout = layout;
        this.mistakes = mistakes;
    }

    /** Gives the fields with their defaults, if the sale's check has nothing against them. */
    Optional<ObjectNode> check(Draft draft) {
        ObjectNode trial = draft.fields.deepCopy();
        var refused = new HashSet<Slot>();
        while (!mistakes.isFull()) {
            try {
                return Optional.of(Creation.check(trial)).filter(_ -> refused.isEmpty());
            } catch (Problem problem) {
                Problem.BadField bad = problem.badField().orElseThrow(() -> problem);
                var slot = Slot.named(bad.name());
                if (!refused.add(slot)) {
                    break;
                }
                blame(draft, slot, bad.found());
                standIn(trial, slot);
            }
        }
        return Optional.empty();
    }

    /** Only the file's columns count, so what was added to the sale since then is no difference. */
    void compare(Draft draft, JsonNode wanted, JsonNode existing) {
        boolean sameItems = itemIds(wanted).equals(itemIds(existing));
        if (!sameItems) {
            blame(draft, Slot.named("items"), Flaw.EXISTS_OTHERWISE.with(String.join(", ", itemIds(existing))));
        }
        draft.cells.forEach((slot, cell) -> {
            Column column = cell.heading().column();
            // An empty stock above items stands for their sum, and each of those is compared.
            boolean isSum = column == Column.STOCK && !cell.isFilled();
            boolean comparable = column != Column.BEACON && !isSum && (sameItems || slot.item() == Slot.SALE);
            if (comparable && !slot.get(wanted).equals(slot.get(existing))) {
                mistakes.add(cell, Flaw.EXISTS_OTHERWISE.with(asTyped(slot.get(existing), column, existing)));
            }
        });
    }

    private void blame(Draft draft, Slot slot, Flaw.Found found) {
        Cell cell = draft.cells.get(slot);
        if (cell != null) {
            mistakes.add(cell, found);
        } else if (found.flaw() == Flaw.REQUIRED) {
            boolean isItemName = slot.item() != Slot.SALE && !slot.field().equals("stock");
            blameMissingColumn(
                    draft,
                    isItemName ? Column.ITEM : Column.called(slot.field()).orElseThrow(),
                    found);
        } else {
            String column = slot.field().equals("items") ? layout.nameOf(Column.ITEM) : slot.field();
            mistakes.add(draft.lead.line(), column, found);
        }
    }

    private void blameMissingColumn(Draft draft, Column column, Flaw.Found found) {
        // The file's sales with items do not need it, so this one may rather lack its item.
        if (column == Column.STOCK && layout.headings().stream().anyMatch(each -> each.column() == Column.ITEM_STOCK)) {
            mistakes.add(draft.lead.line(), column.heading(), found);
        } else {
            mistakes.add(layout.line(), column.heading(), Flaw.MISSING_COLUMN.with());
        }
    }

    private static void standIn(ObjectNode trial, Slot slot) {
        if (slot.field().equals("items")) {
            trial.put("stock", 1).remove("items");
        } else if (slot.field().equals("id")) {
            slot.set(trial, StringNode.valueOf("stand-in" + slot.item()));
        } else if (slot.field().equals("mode") && trial.has("turnSeconds")) {
            trial.put("mode", "queue");
        } else if (STAND_INS.has(slot.field()) && !(slot.equals(Slot.named("stock")) && trial.has("items"))) {
            slot.set(trial, STAND_INS.get(slot.field()));
        } else {
            slot.clear(trial);
        }
    }

    private static List<String> itemIds(JsonNode sale) {
        return sale.path("items").findValuesAsString("id");
    }

    private static String asTyped(JsonNode value, Column column, JsonNode sale) {
        if (column.kind == Kind.AMOUNT && value.isNumber()) {
            return BigDecimal.valueOf(
                            value.asLong(),
                            Product.digitsOf(sale.path("currency").asString()))
                    .toPlainString();
        }
        return value.isContainer() ? value.toString() : value.asString("");
    }
}
