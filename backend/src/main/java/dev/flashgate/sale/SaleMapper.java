package dev.flashgate.sale;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;
import org.jspecify.annotations.Nullable;

@Mapper
interface SaleMapper {
    /** SYSDATE is read after any wait for the row's lock; NOW would be from before it. */
    String ALL_TERMS = """
            SELECT sale_no, id, price, currency, mode, delivery, eligible_list, starts_at, ends_at, hold_seconds, grace_seconds,
                   holds_until, holds_extended_at, prepared, paused, ended_at, retired, deleted, SYSDATE(3) AS now
            FROM sales""";

    String TERMS = ALL_TERMS + " WHERE sale_no = #{saleNo}";

    String IS_TAKEN_UP =
            "EXISTS (SELECT 1 FROM ledger FORCE INDEX (by_kind) WHERE sale_no = #{saleNo} AND kind IN ('held', 'granted', 'entered', 'joined'))";

    String IS_FINISHED =
            "retired = FALSE AND held = 0 AND " + Status.OVER_AT + " < NOW(3) - INTERVAL #{seconds} SECOND";

    /** An item, with what its whole sale has. One statement reads both, so they belong together. */
    record CatalogRow(
            int itemNo,
            String id,
            String title,
            long price,
            @Nullable String sku,
            @Nullable String imageUrl,
            int edition,
            int maxPerBuyer,
            boolean takenUp) {
        Item item() {
            return new Item(itemNo, id, title, price, sku, imageUrl);
        }
    }

    /** A new id gets the row of a deleted sale, which {@link #open} fills in. */
    @Insert("""
            INSERT INTO sales (id, deleted, edition, title, description, attributes, price, currency, mode, delivery,
                               starts_at, ends_at, hold_seconds, grace_seconds, stock, units_to_make)
            VALUES (#{id}, TRUE, 0, '', '', '{}', 0, '', 'first_come', 'none', NOW(), NOW(), 0, 0, 0, 0)
            ON DUPLICATE KEY UPDATE id = id""")
    void reserve(String id);

    /** Returns 0 if the id is in use. */
    @Update("""
            UPDATE sales SET deleted = FALSE, mode = #{mode}, delivery = #{delivery}, prepared = FALSE, paused = FALSE,
                restored = FALSE, retired = FALSE, ended_at = NULL, holds_until = NULL, holds_extended_at = NULL
            WHERE id = #{id} AND deleted""")
    int open(String id, Mode mode, Shipping delivery);

    @Update("UPDATE sales SET deleted = TRUE, ended_at = NOW(3), collection = NULL WHERE sale_no = #{saleNo}")
    void markDeleted(int saleNo);

    @Update("""
            UPDATE sales SET price = #{offer.price}, currency = #{offer.currency}, max_per_buyer = #{offer.maxPerBuyer},
                hold_seconds = #{offer.holdSeconds}, grace_seconds = #{offer.graceSeconds}, edition = edition + 1
            WHERE sale_no = #{saleNo};
            DELETE FROM allowed_parts WHERE sale_no = #{saleNo}""")
    void setOffer(int saleNo, Offer offer);

    /** For a sale that has no row in {@code orders}. */
    @Update("""
            UPDATE sales SET stock = #{stock}, units_to_make = #{stock} WHERE sale_no = #{saleNo};
            DELETE FROM items WHERE sale_no = #{saleNo}""")
    void startOver(int saleNo, int stock);

    /** An item that is there already keeps its units. */
    @Insert("""
            <script>INSERT INTO items (sale_no, item_no, id, title, price, sku, image_url, stock, units_to_make) VALUES
            <foreach collection="items" item="i" separator=",">
              (#{saleNo}, #{i.itemNo}, #{i.id}, #{i.title}, #{i.price}, #{i.sku}, #{i.imageUrl}, #{i.stock}, #{i.stock})
            </foreach> AS sent
            ON DUPLICATE KEY UPDATE title = sent.title, price = sent.price, sku = sent.sku, image_url = sent.image_url</script>""")
    void putItems(int saleNo, List<ItemInput.NewItem> items);

    @Insert("INSERT INTO allowed_parts (sale_no, part_no) VALUES (#{saleNo}, #{partNo})")
    void allowPart(int saleNo, int partNo);

    @Update("""
            UPDATE sales
            SET title = #{listing.title}, description = #{listing.description}, image_url = #{listing.imageUrl},
                attributes = #{listing.attributes}, webhook_url = #{listing.webhookUrl},
                login_url = #{listing.loginUrl}, checkout_url = #{listing.checkoutUrl},
                collection = #{listing.collection}, list_price = #{listing.listPrice}, sku = #{listing.sku}, metadata = #{listing.metadata},
                starts_at = #{window.startsAt}, ends_at = #{window.endsAt}
            WHERE sale_no = #{saleNo}""")
    void edit(int saleNo, Listing listing, SaleInput.Window window);

    @Update("""
            UPDATE sales SET max_holds = #{rules.maxHolds}, turn_seconds = #{rules.turnSeconds},
                release_per_minute = #{rules.releasePerMinute}, required_claims = #{rules.requiredClaims}
            WHERE sale_no = #{saleNo}""")
    void setRules(int saleNo, Rules rules);

    @Select("SELECT max_holds, turn_seconds, release_per_minute, required_claims FROM sales WHERE sale_no = #{saleNo}")
    Rules rules(int saleNo);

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

    @Update("UPDATE sales SET holds_extended_at = #{now}, holds_until = #{until} WHERE sale_no = #{saleNo}")
    void replaceExtension(int saleNo, Instant now, Instant until);

    @Update("UPDATE sales SET prepared = TRUE WHERE sale_no = #{saleNo}")
    void markPrepared(int saleNo);

    @Update("UPDATE sales SET eligible_list = #{listNo}, eligible_size = NULLIF(#{size}, 0) WHERE sale_no = #{saleNo}")
    void useEligibleList(int saleNo, @Nullable Integer listNo, int size);

    @Update(
            "UPDATE sales JOIN ledger_heads USING (sale_no) SET retired = TRUE, revision = revision + 1 WHERE sale_no = #{saleNo} AND "
                    + IS_FINISHED)
    void retire(int saleNo, long seconds);

    @Select("SELECT sale_no, id FROM sales WHERE id IN (${ids}) AND NOT deleted")
    List<SaleRef> refs(@Param("ids") Literals ids);

    @Select("SELECT sale_no, id FROM sales WHERE retired = FALSE AND NOT deleted")
    List<SaleRef> live();

    @Select("SELECT sale_no, id FROM sales WHERE NOT deleted ORDER BY sale_no DESC")
    List<SaleRef> all();

    @Select("SELECT sale_no, id FROM sales JOIN ledger_heads USING (sale_no) WHERE " + IS_FINISHED)
    List<SaleRef> finishedFor(long seconds);

    @Select(ALL_TERMS + " WHERE sale_no IN (${saleNos})")
    List<Terms> termsOfEach(@Param("saleNos") Literals saleNos);

    @Select("SELECT " + IS_TAKEN_UP)
    boolean isTakenUp(int saleNo);

    @Select(TERMS)
    Terms terms(int saleNo);

    /** "SALE_NO REVISION MILLIS" for each sale. */
    @Select("""
        SELECT CONCAT_WS(' ', sale_no, revision, CAST(UNIX_TIMESTAMP(SYSDATE(3)) * 1000 AS SIGNED))
        FROM sales FORCE INDEX (PRIMARY) WHERE sale_no IN (${saleNos}) ${lock}""")
    @Options(statementType = StatementType.STATEMENT)
    List<String> revisionsAndClock(Literals saleNos, Lock lock);

    @Update("UPDATE sales SET revision = revision + 1 WHERE sale_no = #{saleNo}")
    void nextRevision(int saleNo);

    @Select(TERMS + " FOR UPDATE")
    Terms termsForUpdate(int saleNo);

    @Select("""
            SELECT title, description, image_url, attributes, webhook_url, login_url, checkout_url,
                   collection, list_price, sku, metadata
            FROM sales WHERE sale_no = #{saleNo}""")
    Listing listing(int saleNo);

    @Select("SELECT eligible_size FROM sales WHERE sale_no = #{saleNo}")
    @Nullable
    Integer eligibleSize(int saleNo);

    @Select("SELECT max_per_buyer FROM sales WHERE sale_no = #{saleNo}")
    int maxPerBuyer(int saleNo);

    @Select(
            "SELECT item_no, i.id, i.title, COALESCE(i.price, s.price) AS price, i.sku, i.image_url, edition, max_per_buyer, "
                    + IS_TAKEN_UP
                    + " AS taken_up FROM items i JOIN sales s USING (sale_no) WHERE sale_no = #{saleNo} ORDER BY item_no")
    List<CatalogRow> catalog(int saleNo);

    @Select(
            "SELECT item_no, id, title, stock, price, sku, image_url FROM items WHERE sale_no = #{saleNo} ORDER BY item_no")
    List<ItemInput.NewItem> itemsAsGiven(int saleNo);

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
