package dev.flashgate.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.flashgate.ledger.Basket;
import dev.flashgate.order.Order;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Goods;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Places;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Streams a sale's orders as CSV, a few thousand units at a time, so that no read is long and memory stays level. */
@RestController
class Export {
    private static final int PAGE_UNITS = 5000;
    private static final String COLUMNS =
            "order_id,user_id,state,order_number,payment_id,price,currency,created_at,expires_at,confirmed_at,closed_at";
    private static final String CHOICE_COLUMNS = ",quantity,items,skus";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final String PAGE = """
            SELECT CAST(order_id AS CHAR), user_id, state,
              IF(confirmed_at IS NULL, NULL, (SELECT number FROM order_numbers n WHERE n.order_id = o.order_id)),
              IF(confirmed_at IS NULL, NULL, (SELECT payment_id FROM payments p FORCE INDEX (by_order) WHERE p.order_id = o.order_id AND outcome = 'confirmed' LIMIT 1)),
              CAST(held_at AS CHAR), CAST(expires_at AS CHAR), CAST(confirmed_at AS CHAR), CAST(closed_at AS CHAR), %s
            FROM orders o FORCE INDEX (one_row_per_unit) JOIN sales s USING (sale_no)
            WHERE sale_no = ? AND unit_no > ? AND unit_no <= ? AND state NOT IN ('free', 'part')""".formatted(Order.BASKET);

    private final Places exports = new Places(32, "exports");
    /** All exports together read one page at a time, in turn, which leaves the rest of the machine to buyers. */
    private final ReentrantLock turn = new ReentrantLock(true);

    private final Sales sales;
    private final Replicas replicas;
    private final JdbcClient jdbc;

    Export(Sales sales, Replicas replicas, JdbcClient jdbc) {
        this.sales = sales;
        this.replicas = replicas;
        this.jdbc = jdbc;
    }

    @GetMapping("/admin/sales/{id}/orders.csv")
    void export(
            @PathVariable String id, @RequestParam(defaultValue = "false") boolean raw, HttpServletResponse response)
            throws IOException {
        try (var _ = exports.take()) {
            stream(sales.terms(sales.require(id)), raw, response);
        }
    }

    private void stream(Terms terms, boolean raw, HttpServletResponse response) throws IOException {
        int lastUnit = jdbc.sql("SELECT units_made FROM sales WHERE sale_no = ?")
                .param(terms.saleNo())
                .query(Integer.class)
                .single();
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + terms.id() + "-orders.csv\"");
        OutputStream out = response.getOutputStream();
        String heading = COLUMNS + (sales.catalog(terms.ref()).hasChoice() ? CHOICE_COLUMNS : "") + "\r\n";
        out.write(((raw ? "" : BYTE_ORDER_MARK) + heading).getBytes(UTF_8));
        try {
            for (int done = 0; done < lastUnit; done += PAGE_UNITS) {
                out.write(pageInTurn(terms, done, raw ? UnaryOperator.identity() : Cells::asText));
            }
        } catch (RuntimeException e) {
            // The connection is then broken too, but a tool may keep what it got.
            out.write("EXPORT FAILED: this file is incomplete".getBytes(UTF_8));
            if (response.isCommitted()) {
                out.flush();
            }
            throw e;
        }
    }

    private byte[] pageInTurn(Terms terms, int afterUnit, UnaryOperator<String> text) {
        turn.lock();
        try {
            return replicas.read(() -> page(terms, afterUnit, text));
        } finally {
            turn.unlock();
        }
    }

    private byte[] page(Terms terms, int afterUnit, UnaryOperator<String> text) {
        var page = new ByteArrayOutputStream();
        Catalog catalog = sales.catalog(terms.ref());
        try (CsvWriter csv = CsvWriter.builder().build(page, UTF_8)) {
            RowCallbackHandler write = row -> {
                Basket basket = Basket.parse(read(row, 10));
                var cells = new ArrayList<String>();
                Collections.addAll(
                        cells,
                        text.apply(read(row, 1)),
                        text.apply(read(row, 2)),
                        read(row, 3),
                        text.apply(read(row, 4)),
                        text.apply(read(row, 5)),
                        Long.toString(catalog.priceOf(basket)),
                        terms.currency(),
                        time(row, 6),
                        time(row, 7),
                        time(row, 8),
                        time(row, 9));
                if (catalog.hasChoice()) {
                    List<Goods.Line> lines =
                            requireNonNullElse(catalog.goods(basket.wish()).items(), List.of());
                    Collections.addAll(
                            cells,
                            Integer.toString(basket.rows().size()),
                            text.apply(listed(lines, Goods.Line::id)),
                            text.apply(listed(lines, Goods.Line::sku)));
                }
                csv.writeRecord(cells);
            };
            jdbc.sql(PAGE)
                    .params(terms.saleNo(), afterUnit, afterUnit + PAGE_UNITS)
                    .query(write);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return page.toByteArray();
    }

    /** Such as {@code 42:2,43:1}, without the lines that have no such name. */
    private static String listed(List<Goods.Line> lines, Function<Goods.Line, @Nullable String> name) {
        return lines.stream()
                .filter(line -> name.apply(line) != null)
                .map(line -> name.apply(line) + ":" + line.quantity())
                .collect(joining(","));
    }

    private static String read(ResultSet row, int column) throws SQLException {
        byte[] bytes = row.getBytes(column);
        return bytes == null ? "" : new String(bytes, UTF_8);
    }

    private static String time(ResultSet row, int column) throws SQLException {
        String time = read(row, column);
        return time.isEmpty() ? "" : time.replace(' ', 'T') + "Z";
    }
}
