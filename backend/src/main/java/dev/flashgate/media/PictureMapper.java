package dev.flashgate.media;

import dev.flashgate.platform.Literals;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface PictureMapper {
    /** MyBatis would take an array that a method returns for a list of rows. */
    final class Content {
        byte[] bytes = {};
    }

    /** Returns 0 if it was there already. */
    @Insert("INSERT IGNORE INTO pictures (name, bytes) VALUES (#{name}, #{bytes})")
    int insert(String name, byte[] bytes);

    @Select("SELECT name FROM pictures")
    List<String> names();

    @Select("SELECT name FROM pictures WHERE name IN (${names})")
    List<String> among(@Param("names") Literals names);

    @Select("SELECT bytes FROM pictures WHERE name = #{name}")
    Optional<Content> content(String name);
}
