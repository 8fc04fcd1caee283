package dev.flashgate.platform;

import static java.util.stream.Collectors.toMap;

import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Map;
import org.apache.ibatis.type.BaseTypeHandler;
import org.apache.ibatis.type.JdbcType;
import org.jspecify.annotations.Nullable;

/** Stores enum constants in lower case, as the API spells them. */
public class LowerCaseEnumHandler<E extends Enum<E>> extends BaseTypeHandler<E> {
    private final Map<String, E> byName;

    public LowerCaseEnumHandler(Class<E> type) {
        byName = EnumSet.allOf(type).stream().collect(toMap(Json::name, constant -> constant));
    }

    @Override
    public void setNonNullParameter(PreparedStatement statement, int index, E value, JdbcType type)
            throws SQLException {
        statement.setString(index, Json.name(value));
    }

    @Override
    public @Nullable E getNullableResult(ResultSet row, String column) throws SQLException {
        return byName.get(row.getString(column));
    }

    @Override
    public @Nullable E getNullableResult(ResultSet row, int column) throws SQLException {
        return byName.get(row.getString(column));
    }

    @Override
    public @Nullable E getNullableResult(CallableStatement call, int column) throws SQLException {
        return byName.get(call.getString(column));
    }
}
