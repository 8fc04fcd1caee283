package dev.flashgate.draw;

import dev.flashgate.eligibility.Bar;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Arg;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;
import org.jspecify.annotations.Nullable;

@Mapper
interface DrawMapper {
    String DRAW =
            "SELECT step, seed, ticket_key, beacon, beacon_value, entries, tickets_hash, offered, passed_over, waiting, paced_until FROM draws WHERE sale_no = #{saleNo}";

    record PassedOver(String userId, Bar reason) {}

    record Choice(String userId, String wish) {}

    @Insert(
            "INSERT INTO draws (sale_no, seed, ticket_key, beacon) VALUES (#{saleNo}, #{seed}, #{ticketKey}, #{beacon})")
    void insert(int saleNo, String seed, String ticketKey, @Nullable String beacon);

    @Delete("DELETE FROM draws WHERE sale_no = #{saleNo}")
    void delete(int saleNo);

    @Select(DRAW)
    Optional<Draw> find(int saleNo);

    @Select(DRAW + " FOR UPDATE")
    Draw lock(int saleNo);

    /** Fails on a buyer who has entered. */
    @Insert("""
            INSERT INTO entries (sale_no, user_id, ticket, wish) VALUES ${rows};
            UPDATE draws SET entries = entries + ${count} WHERE sale_no = ${saleNo}""")
    @Options(statementType = StatementType.STATEMENT)
    void enter(int saleNo, Literals rows, int count);

    @Select("SELECT user_id, wish FROM entries WHERE sale_no = ${saleNo} AND user_id IN (${buyers}) FOR UPDATE")
    @Options(statementType = StatementType.STATEMENT)
    List<Choice> lockEntries(int saleNo, Literals buyers);

    @Select("SELECT user_id, wish FROM entries WHERE sale_no = ${saleNo} AND user_id IN (${buyers})")
    @Options(statementType = StatementType.STATEMENT)
    @Arg(column = "user_id", javaType = String.class)
    @Arg(column = "wish", javaType = String.class)
    List<Choice> entries(int saleNo, Literals buyers);

    @Insert(
            "INSERT INTO entries (sale_no, user_id, ticket, wish) VALUES ${rows} AS sent ON DUPLICATE KEY UPDATE wish = sent.wish")
    @Options(statementType = StatementType.STATEMENT)
    void changeWishes(@Param("rows") Literals rows);

    @Select("""
            SELECT sale_no, id FROM sales JOIN draws USING (sale_no) JOIN ledger_heads USING (sale_no)
            WHERE retired = FALSE AND IF(mode = 'queue', starts_at, ends_at) <= LEAST(NOW(3), COALESCE(ended_at, ends_at)) AND CASE step
              WHEN 'listed' THEN beacon IS NULL OR beacon_value IS NOT NULL
              WHEN 'ranked' THEN mode = 'draw' AND ended_at IS NULL AND NOT paused AND free > 0 AND (offered < entries OR waiting > 0)
              ELSE TRUE END""")
    List<SaleRef> withWork();

    @Update(
            "UPDATE draws SET step = #{to}, tickets_hash = COALESCE(tickets_hash, #{ticketsHash}) WHERE sale_no = #{saleNo} AND step = #{from}")
    void advance(int saleNo, Draw.Step from, Draw.Step to, @Nullable String ticketsHash);

    @Update("UPDATE draws SET beacon_value = #{value} WHERE sale_no = #{saleNo}")
    void setBeaconValue(int saleNo, String value);

    @Update(
            "UPDATE draws SET offered = offered + #{ranks}, passed_over = passed_over + #{passedOver}, waiting = waiting + #{waiting}, paced_until = #{pacedUntil} WHERE sale_no = #{saleNo}")
    void addOffered(int saleNo, int ranks, int passedOver, int waiting, @Nullable Instant pacedUntil);

    @Insert("INSERT INTO passed_over (sale_no, user_id, reason) VALUES ${rows}")
    @Options(statementType = StatementType.STATEMENT)
    void passOver(@Param("rows") Literals rows);

    @Select("SELECT user_id, reason FROM passed_over WHERE sale_no = ${saleNo} AND user_id IN (${buyers})")
    @Options(statementType = StatementType.STATEMENT)
    List<PassedOver> passedOver(int saleNo, Literals buyers);

    /** Fails on a buyer who has joined. */
    @Insert("""
            INSERT INTO entries (sale_no, user_id, ticket, score, late) VALUES ${rows};
            UPDATE draws SET entries = entries + ${shuffled} WHERE sale_no = ${saleNo}""")
    @Options(statementType = StatementType.STATEMENT)
    void join(int saleNo, Literals rows, int shuffled);

    @Insert(
            "INSERT INTO entries (sale_no, user_id, ticket, score, late) VALUES ${rows} AS sent ON DUPLICATE KEY UPDATE score = sent.score")
    @Options(statementType = StatementType.STATEMENT)
    void joinAgain(@Param("rows") Literals rows);
}
