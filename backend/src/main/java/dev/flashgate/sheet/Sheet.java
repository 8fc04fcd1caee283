package dev.flashgate.sheet;

import dev.flashgate.csv.CsvFile;
import dev.flashgate.csv.Row;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Reads a file's sales, or refuses it with all its bad cells. */
final class Sheet {
    private static final int MAX_SALES = 10_000;
    private static final int MAX_ROWS = 100_000;

    /** The rows are held in memory, so a wide file may have fewer. */
    private static final int MAX_CELLS = 2_000_000;

    /**
     * @param given what the cells say
     * @param complete the same with the defaults
     */
    record Entry(long line, ObjectNode given, ObjectNode complete, boolean exists) {}

    private Sheet() {}

    /** @param existing finds the fields of the sale with an id */
    static List<Entry> read(CsvFile file, @Nullable ZoneId zone, Function<String, Optional<ObjectNode>> existing)
            throws IOException {
        var mistakes = new Mistakes();
        var layout = Layout.of(file, mistakes);
        var check = new DraftCheck(layout, mistakes);
        var entries = new ArrayList<Entry>();
        for (List<Row> rows : rowsBySale(file, layout, mistakes)) {
            if (mistakes.isFull()) {
                break;
            }
            var draft = new Draft(rows, layout, zone, mistakes);
            check.check(draft).ifPresent(complete -> {
                Optional<ObjectNode> old = existing.apply(complete.path("id").asString());
                old.ifPresent(fields -> check.compare(draft, complete, fields));
                entries.add(new Entry(draft.lead.line(), draft.fields, complete, old.isPresent()));
            });
        }
        mistakes.throwIfAny();
        if (entries.isEmpty()) {
            throw Problem.invalid("body", Flaw.NO_SALES);
        }
        return entries;
    }

    private static List<List<Row>> rowsBySale(CsvFile file, Layout layout, Mistakes mistakes) throws IOException {
        var sales = new ArrayList<List<Row>>();
        var byId = new HashMap<String, List<Row>>();
        var ownLines = new HashMap<String, Long>();
        int maxRows = Math.min(MAX_ROWS, MAX_CELLS / layout.headings().size());
        List<Row> sale = List.of();
        Iterator<Row> rows = layout.rowsOf(file).iterator();
        for (int count = 1; rows.hasNext() && !mistakes.isFull(); count++) {
            Row row = rows.next();
            if (!layout.fits(row, mistakes)) {
                continue;
            }
            String id = layout.text(row, Column.ID);
            Long first = id.isEmpty() || layout.isItem(row) ? null : ownLines.putIfAbsent(id, row.line());
            if (first != null) {
                mistakes.add(row.line(), layout.nameOf(Column.ID), Flaw.REPEATED_SALE.with(first));
                continue;
            }
            // Cells that are merged over a sale's items are saved on its first row only, the id among them.
            boolean continues = !sale.isEmpty() && layout.isItem(row) && !layout.fills(row, Column.Owner.SALE);
            if (!continues) {
                sale = id.isEmpty() ? new ArrayList<>() : byId.computeIfAbsent(id, _ -> new ArrayList<>());
            }
            if (sale.isEmpty()) {
                sales.add(sale);
            }
            sale.add(row);
            if (sales.size() > MAX_SALES || count > maxRows) {
                throw Problem.inFile(row.line(), null, Flaw.TOO_MANY_ROWS.with(MAX_SALES, maxRows));
            }
        }
        return sales;
    }
}
