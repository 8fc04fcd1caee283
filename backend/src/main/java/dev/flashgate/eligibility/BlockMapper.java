package dev.flashgate.eligibility;

import dev.flashgate.platform.Literals;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface BlockMapper {
    String HEAD = "SELECT changes, size FROM block_list";

    record Head(long changes, int size) {}

    record Changed(String userId, boolean inForce, long changeNo) {}

    @Select(HEAD)
    Head head();

    @Select(HEAD + " FOR UPDATE")
    Head lock();

    @Update("UPDATE block_list SET changes = #{changes}, size = #{size}")
    void advance(long changes, int size);

    @Insert("""
            INSERT INTO blocks (user_id, in_force, change_no, changed_at) VALUES ${rows} AS sent
            ON DUPLICATE KEY UPDATE in_force = sent.in_force, change_no = sent.change_no, changed_at = sent.changed_at""")
    @Options(statementType = StatementType.STATEMENT)
    void put(@Param("rows") Literals rows);

    @Select("SELECT user_id AS buyer, changed_at AS since FROM blocks WHERE user_id IN (${buyers}) AND in_force")
    @Options(statementType = StatementType.STATEMENT)
    List<Blocks.Block> among(@Param("buyers") Literals buyers);

    @Select(
            "SELECT user_id AS buyer, changed_at AS since FROM blocks WHERE user_id > #{after} AND in_force ORDER BY user_id LIMIT #{limit}")
    List<Blocks.Block> page(String after, int limit);

    @Select(
            "SELECT user_id, in_force, change_no FROM blocks WHERE change_no > #{after} AND change_no <= #{upTo} ORDER BY change_no LIMIT #{limit}")
    List<Changed> changes(long after, long upTo, int limit);
}
