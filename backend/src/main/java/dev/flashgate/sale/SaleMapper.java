package dev.flashgate.sale;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface SaleMapper {
    /** SYSDATE is read after any wait for the row's lock; NOW would be from before it. */
    String TERMS = """
            SELECT sale_no, id, price, currency, mode, delivery, eligible_list, starts_at, ends_at, hold_seconds,
                   grace_seconds, holds_until, holds_extended_at, prepared, paused, ended_at, retired, SYSDATE(3) AS now
            FROM sales WHERE sale_no = #{saleNo}""";

    @Insert("""
            INSERT INTO sales (id, price, currency, stock, units_to_make, starts_at, ends_at, hold_seconds,
                               grace_seconds, mode, delivery, max_per_buyer, title, description, attributes)
            VALUES (#{id}, #{price}, #{currency}, #{stock}, #{stock}, #{window.startsAt}, #{window.endsAt},
                    #{holdSeconds}, #{graceSeconds}, #{mode}, #{delivery}, #{maxPerBuyer}, '', '', '{}')""")
    void insert(SaleInput.NewSale sale);

    @Insert("""
            <script>INSERT INTO items (sale_no, item_no, id, title, price, sku, image_url, stock, units_to_make) VALUES
            <foreach collection="items" item="i" separator=",">
              (#{saleNo}, #{i.itemNo}, #{i.id}, #{i.title}, #{i.price}, #{i.sku}, #{i.imageUrl}, #{i.stock}, #{i.stock})
            </foreach></script>""")
    void insertItems(int saleNo, List<ItemInput.NewItem> items);

    @Insert("INSERT INTO allowed_parts (sale_no, part_no) VALUES (#{saleNo}, #{partNo})")
    void allowPart(int saleNo, int partNo);

    @Update("""
            UPDATE sales
            SET title = #{listing.title}, description = #{listing.description}, image_url = #{listing.imageUrl},
                attributes = #{listing.attributes}, webhook_url = #{listing.webhookUrl},
                login_url = #{listing.loginUrl}, checkout_url = #{listing.checkoutUrl},
                starts_at = #{window.startsAt}, ends_at = #{window.endsAt}
            WHERE sale_no = #{saleNo}""")
    void edit(int saleNo, Listing listing, SaleInput.Window window);

    @Update("UPDATE sales SET paused = #{paused} WHERE sale_no = #{saleNo}")
    void setPaused(int saleNo, boolean paused);

    @Update("UPDATE sales SET ended_at = #{at} WHERE sale_no = #{saleNo}")
    void end(int saleNo, Instant at);

    /** An extension that still runs keeps its start, so that it keeps what outages have added to it. */
    @Update("""
            UPDATE sales SET holds_extended_at = IF(NOW(3) < holds_until + INTERVAL (
                SELECT COALESCE(SUM(TIMESTAMPDIFF(MICROSECOND, began_at, ended_at)), 0) FROM outages
                WHERE ended_at > holds_extended_at) MICROSECOND, holds_extended_at, NOW(3)),
              holds_until = #{until}
            WHERE sale_no = #{saleNo}""")
    void extendHolds(int saleNo, Instant until);

    @Update("UPDATE sales SET prepared = TRUE WHERE sale_no = #{saleNo}")
    void markPrepared(int saleNo);

    @Update("UPDATE sales SET eligible_list = #{listNo}, eligible_size = NULLIF(#{size}, 0) WHERE sale_no = #{saleNo}")
    void useEligibleList(int saleNo, @Nullable Integer listNo, int size);

    @Update("UPDATE sales SET retired = TRUE, revision = revision + 1 WHERE sale_no = #{saleNo}")
    void markRetired(int saleNo);

    @Select("SELECT sale_no, id FROM sales WHERE id IN (${ids})")
    List<SaleRef> refs(@Param("ids") Literals ids);

    @Select("SELECT sale_no, id FROM sales WHERE retired = FALSE")
    List<SaleRef> live();

    @Select("SELECT sale_no, id FROM sales ORDER BY sale_no DESC")
    List<SaleRef> all();

    @Select("SELECT sale_no, id FROM sales JOIN ledger_heads USING (sale_no) WHERE retired = FALSE AND held = 0 AND "
            + Status.OVER_AT + " < NOW(3) - INTERVAL #{seconds} SECOND")
    List<SaleRef> finishedFor(long seconds);

    @Select(TERMS)
    Terms terms(int saleNo);

    @Select("""
        SELECT CONCAT(revision, ' ', CAST(UNIX_TIMESTAMP(SYSDATE(3)) * 1000 AS SIGNED))
        FROM sales WHERE sale_no = #{saleNo} FOR SHARE""")
    String shareRevisionAndClock(int saleNo);

    @Update("UPDATE sales SET revision = revision + 1 WHERE sale_no = #{saleNo}")
    void nextRevision(int saleNo);

    @Select(TERMS + " FOR UPDATE")
    Terms termsForUpdate(int saleNo);

    @Select("""
            SELECT title, description, image_url, attributes, webhook_url, login_url, checkout_url
            FROM sales WHERE sale_no = #{saleNo}""")
    Listing listing(int saleNo);

    @Select("SELECT eligible_size FROM sales WHERE sale_no = #{saleNo}")
    @Nullable
    Integer eligibleSize(int saleNo);

    @Select("SELECT max_per_buyer FROM sales WHERE sale_no = #{saleNo}")
    int maxPerBuyer(int saleNo);

    @Select("""
            SELECT item_no, i.id, i.title, COALESCE(i.price, s.price) AS price, i.sku, i.image_url
            FROM items i JOIN sales s USING (sale_no) WHERE sale_no = #{saleNo} ORDER BY item_no""")
    List<Item> items(int saleNo);

    /** The unnamed item's counts are those of the ledger's head, which spares its claims a write. */
    @Select("""
            SELECT item_no, stock, COALESCE(c.free, h.free, 0) AS free, COALESCE(c.held, h.held, 0) AS held,
              COALESCE(c.confirmed, h.confirmed, 0) AS confirmed, units_to_make AS unprepared,
              COALESCE(c.emptied_at, h.emptied_at) AS emptied_at
            FROM items i LEFT JOIN item_counts c USING (sale_no, item_no)
              LEFT JOIN ledger_heads h ON h.sale_no = i.sale_no AND i.item_no = 0
            WHERE i.sale_no = #{saleNo} ORDER BY item_no""")
    List<ItemUnits> units(int saleNo);
}
