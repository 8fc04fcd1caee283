package dev.flashgate.platform;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;
import java.util.Set;

/** Makes a pool drop its connections to a server that has become read-only. */
@SuppressWarnings("SameNameButDifferent") // Hikari calls its result type Override
final class EvictWhenDemoted implements SQLExceptionOverride {
    /** MySQL's own read-only switch gives the first. Managed services and read-only InnoDB give the others. */
    private static final Set<Integer> READ_ONLY = Set.of(1290, 1792, 1836);

    @java.lang.Override
    public Override adjudicate(SQLException failure) {
        return READ_ONLY.contains(failure.getErrorCode()) ? Override.MUST_EVICT : Override.CONTINUE_EVICT;
    }
}
