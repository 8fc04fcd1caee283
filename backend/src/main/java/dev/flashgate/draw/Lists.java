package dev.flashgate.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.zaxxer.hikari.HikariDataSource;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.platform.Database;
import dev.flashgate.platform.Digests;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Sales;
import java.security.MessageDigest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * A draw's two published lists: its tickets in their own order, and in the order of their scores. MySQL sorts them, so
 * the backend holds only a few pages at a time. Pages spare a million rows an update each for their rank.
 */
@Component
class Lists implements AutoCloseable {
    static final int PAGE = 1000;
    private static final int PAGES_PER_COMMIT = 10;

    enum Name {
        TICKETS,
        RANKING
    }

    /** @param line the ticket, and what it asks for if entries can differ */
    private record Entrant(String ticket, String buyer, String line) {}

    @Mapper
    interface Table {
        @Insert("""
                INSERT INTO draw_pages (sale_no, list, page_no, first_score, tickets, buyers)
                VALUES (#{saleNo}, #{list}, #{pageNo}, UNHEX(SHA2(#{firstScored}, 256)), #{tickets}, #{buyers})
                ON DUPLICATE KEY UPDATE page_no = page_no""")
        void insert(
                int saleNo,
                Name list,
                int pageNo,
                @Nullable String firstScored,
                String tickets,
                @Nullable String buyers);

        @Select(
                "SELECT tickets FROM draw_pages WHERE sale_no = #{saleNo} AND list = #{list} AND page_no >= #{from} ORDER BY page_no LIMIT #{limit}")
        List<String> tickets(int saleNo, Name list, int from, int limit);

        @Select("SELECT buyers FROM draw_pages WHERE sale_no = #{saleNo} AND list = 'ranking' AND page_no = #{pageNo}")
        String buyers(int saleNo, int pageNo);
    }

    private final Table table;
    private final Transactions transactions;
    private final HikariDataSource sorter;

    private final Sales sales;

    Lists(Table table, Transactions transactions, Sales sales, Database database) {
        this.sales = sales;
        this.table = table;
        this.transactions = transactions;
        sorter = database.pool("draws", 1, Database.Patience.SORTING);
    }

    /** Returns the SHA-256 of the list as it is published. */
    synchronized String write(SaleRef sale, Draw draw, Name list) {
        var jdbc = new JdbcTemplate(sorter);
        jdbc.setFetchSize(Integer.MIN_VALUE); // Connector/J's sign to stream rows
        var query = list == Name.TICKETS
                ? JdbcClient.create(jdbc)
                        .sql("SELECT ticket, '', wish FROM entries WHERE sale_no = ? AND NOT late ORDER BY ticket")
                        .param(sale.saleNo())
                : JdbcClient.create(jdbc)
                        .sql(
                                "SELECT ticket, user_id, wish FROM entries WHERE sale_no = ? AND NOT late ORDER BY UNHEX(SHA2(CONCAT(?, ticket), 256))")
                        .params(sale.saleNo(), draw.scorePrefix());
        MessageDigest hash = Digests.named("SHA-256");
        Optional<Catalog> catalog =
                Optional.of(sales.catalog(sale)).filter(found -> Draw.hasWishes(sales.terms(sale), found));
        int written = 0;
        try (Stream<Entrant> entrants = query.query((row, _) -> entrant(row, catalog)).stream()) {
            Iterator<List<Entrant>> parts = entrants.gather(Gatherers.windowFixed(PAGE * PAGES_PER_COMMIT))
                    .iterator();
            while (parts.hasNext()) {
                List<Entrant> part = parts.next();
                int firstPage = written / PAGE;
                hash.update(transactions
                        .call(() -> store(sale, draw, list, firstPage, part))
                        .getBytes(UTF_8));
                written += part.size();
            }
        }
        if (written != draw.entries()) {
            throw new IllegalStateException(
                    "the draw %s has %d entries, but %d were read".formatted(sale.id(), draw.entries(), written));
        }
        return HexFormat.of().formatHex(hash.digest());
    }

    /** A few pages of a list's text, or none past its end. */
    List<String> text(SaleRef sale, Name list, int firstPage) {
        return table.tickets(sale.saleNo(), list, firstPage, PAGES_PER_COMMIT);
    }

    /** The buyers after the given number of ranks, to the end of that page. */
    List<String> buyersAfter(SaleRef sale, int ranks) {
        List<String> page = List.of(Json.MAPPER.readValue(table.buyers(sale.saleNo(), ranks / PAGE), String[].class));
        return page.subList(ranks % PAGE, page.size());
    }

    private static Entrant entrant(ResultSet row, Optional<Catalog> catalog) throws SQLException {
        String ticket = new String(row.getBytes(1), UTF_8);
        String line = catalog.isPresent()
                ? ticket + " "
                        + catalog.get()
                                .spell(Wish.parse(new String(row.getBytes(3), UTF_8))
                                        .counts())
                : ticket;
        return new Entrant(ticket, new String(row.getBytes(2), UTF_8), line);
    }

    private String store(SaleRef sale, Draw draw, Name list, int firstPage, List<Entrant> entrants) {
        var text = new StringBuilder();
        boolean ranked = list == Name.RANKING;
        for (int start = 0; start < entrants.size(); start += PAGE) {
            List<Entrant> page = entrants.subList(start, Math.min(start + PAGE, entrants.size()));
            String tickets = page.stream().map(Entrant::line).collect(joining("\n", "", "\n"));
            table.insert(
                    sale.saleNo(),
                    list,
                    firstPage + start / PAGE,
                    ranked ? draw.scorePrefix() + page.getFirst().ticket : null,
                    tickets,
                    ranked ? Json.write(page.stream().map(Entrant::buyer).toList()) : null);
            text.append(tickets);
        }
        return text.toString();
    }

    @Override
    public void close() {
        sorter.close();
    }
}
