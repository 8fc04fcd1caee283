package dev.flashgate.draw;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.stock.Supply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.StatementType;
import org.springframework.stereotype.Component;

/**
 * The entries whose rank came up while they could not be filled. Each is filed under one item that it lacked, so it is
 * looked at again only when enough of that is free.
 */
@Component
class WaitingList {
    record Place(Candidate entry, Supply.Lack lack) {}

    record Row(int rankNo, String userId, String wish, int itemNo, int needs) {}

    @Mapper
    interface Table {
        @Select("""
                SELECT best.* FROM JSON_TABLE(#{lacks}, '$[*]' COLUMNS (item_no INT PATH '$.itemNo', needs INT PATH '$.needs')) lack,
                  LATERAL (SELECT rank_no, user_id, wish, item_no, needs FROM waiting_entries w
                    WHERE sale_no = #{saleNo} AND w.item_no = lack.item_no AND w.needs = lack.needs
                    ORDER BY w.sale_no, w.item_no, w.needs, w.rank_no LIMIT #{limit}) best
                ORDER BY rank_no LIMIT #{limit}""")
        List<Row> best(int saleNo, String lacks, int limit);

        @Insert("INSERT INTO waiting_entries (sale_no, item_no, needs, rank_no, user_id, wish) VALUES ${rows}")
        @Options(statementType = StatementType.STATEMENT)
        void insert(@Param("rows") Literals rows);

        @Delete("DELETE FROM waiting_entries WHERE (sale_no, item_no, needs, rank_no) IN (${keys})")
        @Options(statementType = StatementType.STATEMENT)
        void delete(@Param("keys") Literals keys);
    }

    private final Table table;

    WaitingList(Table table) {
        this.table = table;
    }

    /** The best ranks among those whose lack the supply now covers. */
    List<Place> call(SaleRef sale, Supply supply, int maxPerBuyer, int most) {
        var covered = new ArrayList<Supply.Lack>();
        supply.free()
                .forEach((item, free) -> IntStream.rangeClosed(1, Math.min(free, maxPerBuyer))
                        .forEach(needs -> covered.add(new Supply.Lack(item, needs))));
        return table.best(sale.saleNo(), Json.write(covered), most).stream()
                .map(row -> new Place(
                        new Candidate(row.rankNo, row.userId, Wish.parse(row.wish)),
                        new Supply.Lack(row.itemNo, row.needs)))
                .toList();
    }

    void add(SaleRef sale, List<Place> places) {
        if (!places.isEmpty()) {
            table.insert(Literals.rows(
                    places,
                    (row, place) -> key(row, sale, place)
                            .text(place.entry.buyer())
                            .text(place.entry.wish().toString())));
        }
    }

    void remove(SaleRef sale, List<Place> places) {
        if (!places.isEmpty()) {
            table.delete(Literals.rows(places, (row, place) -> key(row, sale, place)));
        }
    }

    private static Literals key(Literals row, SaleRef sale, Place place) {
        return row.number(sale.saleNo())
                .number(place.lack.itemNo())
                .number(place.lack.needs())
                .number(place.entry.rank());
    }
}
