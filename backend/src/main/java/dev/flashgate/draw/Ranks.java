package dev.flashgate.draw;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Digests;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.springframework.stereotype.Component;

/** Finds tickets in a finished ranking. Every entrant asks at once, so its pages are remembered, in 8 bytes for each rank. */
@Component
class Ranks {
    private static final int MOST_PAGES = 4000;
    private static final int TICKET_DIGITS = 16;

    @Mapper
    interface Table {
        @Select(
                "SELECT LOWER(HEX(first_score)) FROM draw_pages WHERE sale_no = #{saleNo} AND list = 'ranking' ORDER BY page_no")
        List<String> firstScores(int saleNo);

        @Select("SELECT tickets FROM draw_pages WHERE sale_no = #{saleNo} AND list = 'ranking' AND page_no = #{pageNo}")
        String tickets(int saleNo, int pageNo);
    }

    /** The seed and the beacon name a ranking for good, which a sale's number does not. */
    private record Page(String scorePrefix, int number) {}

    private final Table table;
    private final Cache<String, List<String>> firstScores =
            Caffeine.newBuilder().maximumSize(200).build();
    private final Cache<Page, long[]> pages =
            Caffeine.newBuilder().maximumSize(MOST_PAGES).build();

    Ranks(Table table) {
        this.table = table;
    }

    int of(SaleRef sale, Draw draw, String ticket) {
        String prefix = draw.scorePrefix();
        String score = HexFormat.of().formatHex(Digests.of("SHA-256", prefix + ticket));
        int found = Collections.binarySearch(firstScores.get(prefix, _ -> table.firstScores(sale.saleNo())), score);
        int pageNo = found >= 0 ? found : -found - 2;
        long[] page = pages.get(
                new Page(prefix, pageNo),
                _ -> table.tickets(sale.saleNo(), pageNo)
                        .lines()
                        .mapToLong(Ranks::startOf)
                        .toArray());
        long wanted = startOf(ticket);
        for (int line = 0; line < page.length; line++) {
            if (page[line] == wanted) {
                return pageNo * Lists.PAGE + line + 1;
            }
        }
        throw new IllegalStateException("the ranking of " + sale.id() + " lacks the ticket " + ticket);
    }

    private static long startOf(String ticket) {
        return HexFormat.fromHexDigitsToLong(ticket, 0, TICKET_DIGITS);
    }
}
