package dev.flashgate.ledger;

import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.ibatis.annotations.Arg;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.ResultMap;
import org.apache.ibatis.annotations.Results;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface LedgerMapper {
    record Extent(long seq, int size) {}

    @Insert("INSERT INTO ledger_heads (sale_no) VALUES (#{saleNo}) ON DUPLICATE KEY UPDATE seq = seq")
    void insertHead(int saleNo);

    /** Each assignment sees those before it. Only units that go to buyers make a sell-out, not withdrawn ones. */
    String ADVANCE = """
        UPDATE ledger_heads FORCE INDEX (PRIMARY)
        SET seq = LAST_INSERT_ID(seq + ${a.entries}), free = free + ${a.free}, held = held + ${a.held}, confirmed = confirmed + ${a.confirmed},
          emptied_at = IF(emptied_at IS NULL AND free = 0 AND ${a.held} + ${a.confirmed} > 0, ${a.at}, emptied_at)
        WHERE sale_no IN (${a.saleNos});
        """;

    String MOVE_ITEMS = """
        INSERT INTO item_counts (sale_no, item_no, free, held, confirmed) VALUES ${a.items} AS move (s, n, f, h, c)
        ON DUPLICATE KEY UPDATE free = free + f, held = held + h, confirmed = confirmed + c,
          emptied_at = IF(emptied_at IS NULL AND free = 0 AND h + c > 0, ${a.at}, emptied_at);
        """;

    String NEW_HEADS = "SELECT seq FROM ledger_heads WHERE sale_no IN (${a.saleNos}) ORDER BY sale_no";
    String INSERT = "INSERT INTO ledger (sale_no, seq, kind, at, size, payload) VALUES ${rows}";

    /** One round trip, since the heads are locked meanwhile. */
    @Select(value = ADVANCE + NEW_HEADS, affectData = true)
    @Options(statementType = StatementType.STATEMENT)
    List<Long> advance(@Param("a") Map<String, Literals> a);

    @Select(value = ADVANCE + MOVE_ITEMS + NEW_HEADS, affectData = true)
    @Options(statementType = StatementType.STATEMENT)
    List<Long> advanceWithItems(@Param("a") Map<String, Literals> a);

    @Insert(INSERT)
    @Options(statementType = StatementType.STATEMENT)
    void insert(@Param("rows") Literals rows);

    /** One sale's new head comes back with the UPDATE's reply, into {@code head.seq}, so its rows need not wait for it. */
    @Update(ADVANCE + INSERT)
    @Options(statementType = StatementType.STATEMENT, useGeneratedKeys = true, keyProperty = "head.seq")
    void append(Map<String, Literals> a, Literals rows, Map<String, Number> head);

    @Update(ADVANCE + MOVE_ITEMS + INSERT)
    @Options(statementType = StatementType.STATEMENT, useGeneratedKeys = true, keyProperty = "head.seq")
    void appendWithItems(Map<String, Literals> a, Literals rows, Map<String, Number> head);

    @Select("SELECT seq FROM ledger_heads WHERE sale_no = #{saleNo}")
    long head(int saleNo);

    String HEADS = "SELECT sale_no, id, seq, free, held, confirmed FROM sales JOIN ledger_heads USING (sale_no)";

    @Select(HEADS + " WHERE retired = FALSE AND NOT deleted")
    @Results(id = "head")
    @Arg(column = "sale_no", javaType = int.class)
    @Arg(column = "id", javaType = String.class)
    @Arg(column = "seq", javaType = long.class)
    @Arg(column = "free", javaType = int.class)
    @Arg(column = "held", javaType = int.class)
    @Arg(column = "confirmed", javaType = int.class)
    List<Head> liveHeads();

    @Select(HEADS + " WHERE sale_no IN (${saleNos})")
    @ResultMap("head")
    List<Head> heads(@Param("saleNos") Literals saleNos);

    @Select("SELECT emptied_at FROM ledger_heads WHERE sale_no = #{saleNo}")
    Optional<Instant> emptiedAt(int saleNo);

    @Select("""
        SELECT COALESCE(SUM(size), 0) FROM (SELECT size FROM ledger FORCE INDEX (by_kind)
        WHERE sale_no = #{saleNo} AND kind IN (${kinds}) AND seq >= #{from} LIMIT #{limit}) entries""")
    long countLines(int saleNo, long from, Literals kinds, int limit);

    @Select("""
        SELECT at FROM ledger FORCE INDEX (by_kind)
        WHERE sale_no = #{saleNo} AND kind = #{kind} AND seq >= #{from} ORDER BY seq LIMIT 1""")
    Optional<Instant> firstAt(int saleNo, long from, Kind kind);

    @Select("""
            SELECT seq, size FROM ledger FORCE INDEX (PRIMARY)
            WHERE sale_no = #{saleNo} AND seq >= #{from} ORDER BY seq LIMIT #{limit}""")
    List<Extent> extents(int saleNo, long from, int limit);

    @Select("""
            SELECT seq, size FROM ledger FORCE INDEX (PRIMARY)
            WHERE sale_no = #{saleNo} AND seq >= #{from} AND kind IN (${kinds}) ORDER BY seq LIMIT #{limit}""")
    List<Extent> extentsOfKinds(int saleNo, long from, Literals kinds, int limit);

    @Select("""
            SELECT seq, IF(at < #{before}, size, -1) AS size FROM ledger FORCE INDEX (by_kind)
            WHERE sale_no = #{saleNo} AND kind = #{kind} AND seq >= #{from} ORDER BY seq LIMIT #{limit}""")
    List<Extent> extentsOfKind(int saleNo, long from, Kind kind, Instant before, int limit);

    @Select(
            "SELECT seq, kind, at, size, payload FROM ledger WHERE sale_no = #{saleNo} AND seq IN (${seqs}) ORDER BY seq")
    List<Entry> entries(int saleNo, Literals seqs);

    @Select("SELECT seq, kind, payload FROM ledger WHERE sale_no = #{saleNo} AND seq IN (${seqs}) ORDER BY seq")
    List<RawEntry> rawEntries(int saleNo, Literals seqs);

    @Select("SELECT at FROM ledger WHERE sale_no = #{saleNo} AND seq = #{seq}")
    Optional<Instant> at(int saleNo, long seq);

    @Select("""
            SELECT seq FROM ledger FORCE INDEX (PRIMARY)
            WHERE sale_no = #{saleNo} AND seq <= #{seq} AND at <= #{time} ORDER BY seq DESC LIMIT 1""")
    Optional<Long> lastMadeBy(int saleNo, long seq, Instant time);

    @Select("SELECT seq, item AS line FROM ledger_cursors WHERE sale_no = #{saleNo} AND reader = #{reader}")
    Optional<Position> cursor(int saleNo, String reader);

    @Insert("""
            INSERT INTO ledger_cursors (sale_no, reader, seq, item) VALUES (#{saleNo}, #{reader}, #{to.seq}, #{to.line})
            ON DUPLICATE KEY UPDATE seq = #{to.seq}, item = #{to.line}""")
    void moveCursor(int saleNo, String reader, Position to);
}
