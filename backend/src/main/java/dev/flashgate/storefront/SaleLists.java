package dev.flashgate.storefront;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Product;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Status;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.EdgeReply;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Tells an edge the sales of those of its collections that have any. */
@RestController
class SaleLists {
    private static final int MAX_SALES = 1000;

    record Row(
            long saleNo,
            String title,
            @Nullable String imageUrl,
            long lowestPrice,
            long highestPrice,
            @Nullable Long listPrice,
            int stock,
            int free,
            int held,
            int confirmed) {}

    /** @param price the lowest of its items, with the highest beside it if they differ */
    record Card(
            String id,
            String title,
            long price,
            @Nullable Long highestPrice,
            @Nullable Long listPrice,
            String currency,
            int currencyDigits,
            @Nullable String imageUrl,
            Mode mode,
            Status status,
            Instant startsAt,
            Instant endsAt,
            @Nullable Instant endedAt,
            int soldPercent) {

        static Card of(Row row, Terms terms) {
            return new Card(
                    terms.id(),
                    row.title,
                    row.lowestPrice,
                    row.highestPrice > row.lowestPrice ? row.highestPrice : null,
                    row.listPrice,
                    terms.currency(),
                    Product.digitsOf(terms.currency()),
                    row.imageUrl,
                    terms.mode(),
                    Status.of(terms, row.free, row.held),
                    terms.startsAt(),
                    terms.endsAt(),
                    terms.endedAt(),
                    row.stock == 0 ? 100 : (int) (100L * (row.held + row.confirmed) / row.stock));
        }
    }

    /** @param more there are later sales than fit */
    record SaleList(List<Card> sales, @Nullable Boolean more) {}

    @Mapper
    interface Table {
        @Select("SELECT DISTINCT collection FROM sales WHERE collection IN (${names}) AND retired = FALSE")
        List<String> inUse(@Param("names") Literals names);

        @Select("""
                SELECT sale_no, title, image_url, lowest_price, highest_price, list_price, stock, free, held, confirmed
                FROM sales s JOIN ledger_heads USING (sale_no), LATERAL (
                  SELECT MIN(COALESCE(i.price, s.price)) AS lowest_price, MAX(COALESCE(i.price, s.price)) AS highest_price
                  FROM items i WHERE i.sale_no = s.sale_no) prices
                WHERE collection = #{name} AND retired = FALSE ORDER BY starts_at, sale_no LIMIT #{limit}""")
        List<Row> rows(String name, int limit);
    }

    private final Table table;
    private final Sales sales;

    SaleLists(Table table, Sales sales) {
        this.table = table;
        this.sales = sales;
    }

    @PostMapping("/internal/collections")
    void find(@RequestBody List<String> names, HttpServletResponse response) throws IOException {
        EdgeReply.send(
                response, table.inUse(Literals.texts(names)).stream().collect(toMap(name -> name, this::copyOf)));
    }

    private Copy copyOf(String name) {
        List<Row> rows = table.rows(name, MAX_SALES + 1);
        Map<Long, Terms> terms = sales.termsOf(rows.stream().map(Row::saleNo).toList()).stream()
                .collect(toMap(each -> (long) each.saleNo(), each -> each));
        List<Card> cards = rows.stream()
                .limit(MAX_SALES)
                .map(row -> Card.of(row, requireNonNull(terms.get(row.saleNo))))
                .toList();
        Long nextChange = terms.values().stream()
                .flatMap(each -> Stream.of(each.startsAt(), each.endsAt()).filter(each.now()::isBefore))
                .min(Comparator.naturalOrder())
                .map(Instant::toEpochMilli)
                .orElse(null);
        return new Copy(Json.write(new SaleList(cards, rows.size() > MAX_SALES ? true : null)), nextChange);
    }
}
