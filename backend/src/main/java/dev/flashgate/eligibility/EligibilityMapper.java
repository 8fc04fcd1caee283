package dev.flashgate.eligibility;

import dev.flashgate.platform.Literals;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface EligibilityMapper {
    @Insert("INSERT IGNORE INTO eligible_buyers (sale_no, list_no, user_id) VALUES ${rows}")
    @Options(statementType = StatementType.STATEMENT)
    int insert(@Param("rows") Literals rows);

    @Select(
            "SELECT user_id FROM eligible_buyers WHERE sale_no = ${saleNo} AND list_no = ${listNo} AND user_id IN (${buyers})")
    @Options(statementType = StatementType.STATEMENT)
    List<String> listed(int saleNo, int listNo, Literals buyers);

    @Delete("""
            DELETE FROM eligible_buyers WHERE sale_no = #{saleNo} AND list_no <= #{upTo} AND list_no <> #{kept}
            ORDER BY sale_no, list_no, user_id LIMIT #{limit}""")
    int deleteLists(int saleNo, int upTo, int kept, int limit);

    @Insert(
            "INSERT INTO eligibility_uploads (sale_no, list_no) VALUES (#{saleNo}, 1) ON DUPLICATE KEY UPDATE list_no = list_no + 1")
    void beginUpload(int saleNo);

    @Select("SELECT list_no FROM eligibility_uploads WHERE sale_no = #{saleNo}")
    int latestUpload(int saleNo);
}
