package dev.flashgate.line;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface LineMapper {
    String STATE = """
            SELECT opened, shuffled, late, admitted, admitted_score, lapsed_score, clock_millis, beat_at, steady_since, told_offset, paced_until
            FROM line_states WHERE sale_no = #{saleNo}""";

    String OF_BUYERS = """
            entries e STRAIGHT_JOIN line_places p ON p.sale_no = e.sale_no AND p.score = e.score AND p.user_id = e.user_id""";

    record Next(long score, String userId, Place.State state) {}

    @Insert("INSERT INTO line_states (sale_no) VALUES (#{saleNo})")
    void insert(int saleNo);

    @Delete("DELETE FROM line_states WHERE sale_no = #{saleNo}")
    void delete(int saleNo);

    @Select(STATE)
    Optional<LineState> find(int saleNo);

    @Select(STATE + " FOR UPDATE")
    LineState lock(int saleNo);

    @Update("""
            UPDATE line_states SET opened = TRUE, admitted = #{line.admitted}, admitted_score = #{line.admittedScore},
                lapsed_score = #{line.lapsedScore}, clock_millis = #{line.clockMillis}, beat_at = #{line.beatAt},
                steady_since = #{line.steadySince}, told_offset = #{line.toldOffset}, paced_until = #{line.pacedUntil}
            WHERE sale_no = #{saleNo}""")
    void move(int saleNo, LineState line);

    @Select("""
            SELECT sale_no, id FROM sales JOIN line_states USING (sale_no)
            WHERE retired = FALSE AND starts_at <= NOW(3) AND NOW(3) < COALESCE(ended_at, ends_at)
              AND (NOT opened OR lapsed_score < admitted_score OR admitted < shuffled + late)""")
    List<SaleRef> withWork();

    @Insert("""
            INSERT INTO line_places (sale_no, score, user_id) VALUES ${rows};
            UPDATE line_states SET shuffled = shuffled + ${shuffled}, late = late + ${late} WHERE sale_no = ${saleNo}""")
    @Options(statementType = StatementType.STATEMENT)
    void add(int saleNo, Literals rows, int shuffled, int late);

    @Select("SELECT p.user_id, p.score, p.state, t.began_at AS turn_began_at, t.ended_at AS turn_ended_at FROM "
            + OF_BUYERS + """
             LEFT JOIN LATERAL (SELECT began_at, ended_at FROM turns WHERE turns.sale_no = p.sale_no AND last_score >= p.score
                               ORDER BY turns.sale_no, last_score LIMIT 1) t ON TRUE
            WHERE e.sale_no = ${saleNo} AND e.user_id IN (${buyers})""")
    @Options(statementType = StatementType.STATEMENT)
    List<Place> places(int saleNo, Literals buyers);

    @Select("SELECT p.user_id FROM " + OF_BUYERS + """
             JOIN line_states l ON l.sale_no = e.sale_no
            WHERE e.sale_no = ${saleNo} AND e.user_id IN (${buyers}) AND p.state IN ('waiting', 'away')
              AND p.score > lapsed_score AND p.score <= admitted_score""")
    @Options(statementType = StatementType.STATEMENT)
    List<String> inTurn(int saleNo, Literals buyers);

    @Update(
            "UPDATE " + OF_BUYERS
                    + " SET p.state = ${state} WHERE e.sale_no = ${saleNo} AND e.user_id IN (${buyers}) AND p.state IN (${from})")
    @Options(statementType = StatementType.STATEMENT)
    int mark(int saleNo, Literals buyers, Literals from, Literals state);

    @Select(
            "SELECT COUNT(*) FROM line_places WHERE sale_no = #{saleNo} AND score > #{after} AND score <= #{upTo} AND state = 'waiting'")
    int countWaiting(int saleNo, long after, long upTo);

    @Select(
            "SELECT score, user_id, state FROM line_places WHERE sale_no = #{saleNo} AND score > #{after} ORDER BY score, user_id LIMIT #{limit}")
    List<Next> next(int saleNo, long after, int limit);

    @Select("SELECT ends_at_clock FROM turns WHERE sale_no = #{saleNo} ORDER BY last_score DESC LIMIT 1")
    Optional<Long> latestEnd(int saleNo);

    @Insert(
            "INSERT INTO turns (sale_no, last_score, ends_at_clock, began_at) VALUES (#{saleNo}, #{lastScore}, #{endsAtClock}, #{now})")
    void beginTurns(int saleNo, long lastScore, long endsAtClock, Instant now);

    @Select(
            "SELECT COALESCE(MAX(last_score), #{after}) FROM turns WHERE sale_no = #{saleNo} AND last_score > #{after} AND ends_at_clock <= #{clock}")
    long lastDue(int saleNo, long after, long clock);

    @Update(
            "UPDATE turns SET ended_at = #{now} WHERE sale_no = #{saleNo} AND last_score > #{after} AND last_score <= #{upTo}")
    void endTurns(int saleNo, long after, long upTo, Instant now);
}
