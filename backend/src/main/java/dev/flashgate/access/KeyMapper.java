package dev.flashgate.access;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface KeyMapper {
    String LISTED = "SELECT name, role, created_at, revoked_at FROM access_keys ";

    record Live(String name, Role role, String digest) {}

    record Listed(
            String name,
            Role role,
            Instant createdAt,
            @Nullable Instant revokedAt) {}

    @Select("SELECT name, role, digest FROM access_keys WHERE revoked_at IS NULL")
    List<Live> live();

    @Select(LISTED + "ORDER BY revoked_at IS NOT NULL, name")
    List<Listed> all();

    @Select(LISTED + "WHERE name = #{name}")
    Optional<Listed> find(String name);

    @Insert("INSERT INTO access_keys (name, role, digest) VALUES (#{name}, #{role}, #{digest})")
    void insert(String name, Role role, String digest);

    @Update("UPDATE access_keys SET revoked_at = NOW(3) WHERE name = #{name} AND revoked_at IS NULL")
    int revoke(String name);
}
