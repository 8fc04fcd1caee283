package dev.flashgate.stock;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Status;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface StockMapper {
    record Plan(int stock, int unitsMade, int unitsToMake, boolean restored) {}

    record StockChange(int itemNo, int delta) {}

    record FreeRow(long orderId, int unitNo, int generation, int itemNo) {
        Basket.Row row() {
            return new Basket.Row(orderId, itemNo);
        }

        Unit unit() {
            return new Unit(unitNo, generation, itemNo);
        }
    }

    @Select("SELECT sale_no, id FROM sales WHERE retired = FALSE AND (units_to_make > 0 OR NOT prepared) AND NOW(3) < "
            + Status.OVER_AT)
    List<SaleRef> unfinished();

    @Select("SELECT stock, units_made, units_to_make, restored FROM sales WHERE sale_no = #{saleNo}")
    Plan plan(int saleNo);

    @Update("""
            UPDATE sales s JOIN items i USING (sale_no)
            SET s.stock = s.stock + #{stock}, units_made = units_made + #{made}, s.units_to_make = s.units_to_make + #{toMake},
              i.stock = i.stock + #{stock}, i.units_to_make = i.units_to_make + #{toMake}
            WHERE sale_no = #{saleNo} AND item_no = #{itemNo}""")
    void adjust(int saleNo, int itemNo, int stock, int made, int toMake);

    @Update("UPDATE sales SET restored = TRUE, prepared = FALSE WHERE sale_no = #{saleNo}")
    void remakeUnits(int saleNo);

    @Delete("DELETE FROM stock_changes WHERE sale_no = #{saleNo}")
    void forgetChanges(int saleNo);

    @Update("UPDATE sales SET restored = FALSE WHERE sale_no = #{saleNo}")
    void clearRestored(int saleNo);

    @Insert("INSERT INTO orders (order_id, sale_no, unit_no, generation, item_no) VALUES ${rows}")
    @Options(statementType = StatementType.STATEMENT)
    void insertFree(@Param("rows") Literals rows);

    @Select("""
            SELECT order_id, unit_no, generation, item_no FROM orders FORCE INDEX (one_row_per_unit)
            WHERE sale_no = #{saleNo} AND item_no = #{itemNo} AND user_id = '0' AND state = 'free'
            ORDER BY unit_no DESC LIMIT #{limit}""")
    List<FreeRow> highestFree(int saleNo, int itemNo, int limit);

    /** As one JSON array of arrays, which is much cheaper to fetch than thousands of rows. */
    @Select(
            "SELECT JSON_ARRAYAGG(JSON_ARRAY(unit_no, generation, item_no)) FROM orders FORCE INDEX (PRIMARY) WHERE ${ids}")
    @Options(statementType = StatementType.STATEMENT)
    String unitsOf(@Param("ids") Literals ids);

    @Select("""
            SELECT order_id, unit_no, generation, item_no FROM orders FORCE INDEX (PRIMARY)
            WHERE order_id IN (${ids}) AND sale_no = ${saleNo} AND state = 'free' ORDER BY order_id DESC""")
    @Options(statementType = StatementType.STATEMENT)
    List<FreeRow> freeAmong(int saleNo, Literals ids);

    @Delete("DELETE FROM orders WHERE order_id IN (${ids}) AND user_id = '0' AND state = 'free'")
    int deleteFree(@Param("ids") Literals ids);

    @Select("SELECT item_no, delta FROM stock_changes WHERE sale_no = #{saleNo} AND idempotency_key = #{key}")
    Optional<StockChange> earlierChange(int saleNo, String key);

    @Insert(
            "INSERT INTO stock_changes (sale_no, idempotency_key, item_no, delta) VALUES (#{saleNo}, #{key}, #{change.itemNo}, #{change.delta})")
    void recordChange(int saleNo, String key, StockChange change);
}
