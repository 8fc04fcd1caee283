package dev.flashgate.sale;

/** How sales are locked as they are read. Those "if free" leave out a sale that they would have to wait for. */
public enum Lock {
    NONE(""),
    SHARED("FOR SHARE"),
    SHARED_IF_FREE("FOR SHARE SKIP LOCKED"),
    EXCLUSIVE("FOR UPDATE"),
    EXCLUSIVE_IF_FREE("FOR UPDATE SKIP LOCKED");

    private final String sql;

    Lock(String sql) {
        this.sql = sql;
    }

    @Override
    public String toString() {
        return sql;
    }
}
