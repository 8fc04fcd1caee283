package dev.flashgate.outage;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface HeartbeatMapper {
    String BEAT = "SELECT beat_at, by_edge, outages, SYSDATE(3) AS now FROM heartbeat WHERE id = 1";

    record Beat(Instant beatAt, boolean byEdge, int outages, Instant now) {}

    @Select(BEAT)
    Beat last();

    @Select(BEAT + " FOR UPDATE")
    Beat lock();

    @Update("UPDATE heartbeat SET beat_at = #{at}, by_edge = #{byEdge}, outages = outages + #{newOutages} WHERE id = 1")
    void beat(Instant at, boolean byEdge, int newOutages);

    @Insert("INSERT INTO outages (began_at, ended_at) VALUES (#{beganAt}, #{endedAt})")
    void insert(Outage outage);

    @Select("SELECT began_at, ended_at FROM outages WHERE ended_at <= #{beat} ORDER BY ended_at DESC LIMIT #{limit}")
    List<Outage> outagesUntil(Instant beat, int limit);
}
