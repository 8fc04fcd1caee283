package dev.flashgate.platform;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;

/** Makes a pool drop its connections to a server that has become read-only. */
@SuppressWarnings("SameNameButDifferent") // Hikari calls its result type Override
final class EvictWhenDemoted implements SQLExceptionOverride {
    private static final int READ_ONLY_SERVER = 1290;

    @java.lang.Override
    public Override adjudicate(SQLException failure) {
        return failure.getErrorCode() == READ_ONLY_SERVER ? Override.MUST_EVICT : Override.CONTINUE_EVICT;
    }
}
