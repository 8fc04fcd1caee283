package dev.flashgate.outage;

import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Faults;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.springframework.stereotype.Component;

/**
 * On a full disk MySQL refuses payments, but still takes small writes such as the heartbeat. So a refusal is noted where
 * every backend sees it, and stands until a large write has succeeded.
 */
@Component
public class DiskSpace {
    @Mapper
    interface Table {
        @Select("SELECT disk_full FROM heartbeat WHERE id = 1")
        boolean isFull();

        @Update("UPDATE heartbeat SET disk_full = #{full} WHERE id = 1")
        void setFull(boolean full);

        @Update(
                "DROP TABLE IF EXISTS room_probe; CREATE TABLE room_probe (id INT PRIMARY KEY) AUTOEXTEND_SIZE = 32M; DROP TABLE room_probe")
        void takeRoomAndGiveItBack();
    }

    private final Table table;

    DiskSpace(Table table, Chores chores) {
        this.table = table;
        chores.add("note a full disk", () -> {
            if (Faults.ranOutOfRoom()) {
                table.setFull(true);
            }
        });
    }

    /** Fails as MySQL does. */
    public void requireRoom() {
        if (table.isFull()) {
            table.takeRoomAndGiveItBack();
            table.setFull(false);
        }
    }
}
