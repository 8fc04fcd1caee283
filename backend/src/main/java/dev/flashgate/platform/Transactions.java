package dev.flashgate.platform;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.dao.PessimisticLockingFailureException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs work in one MySQL transaction on the master, again from the start if it loses a deadlock. */
@Component
public class Transactions {
    private static final int MAX_ATTEMPTS = 4;
    private static final int DEADLOCK = 1213;
    private static final ScopedValue<List<Runnable>> AFTER_COMMIT = ScopedValue.newInstance();

    private final TransactionTemplate template;

    Transactions(PlatformTransactionManager manager) {
        template = new TransactionTemplate(manager);
    }

    public <T> T call(Supplier<T> work) {
        for (int attempt = 1; ; attempt++) {
            var followUps = new ArrayList<Runnable>();
            T result;
            try {
                result = ScopedValue.where(AFTER_COMMIT, followUps)
                        .call(() -> requireNonNull(template.execute(_ -> work.get())));
            } catch (PessimisticLockingFailureException e) {
                if (attempt < MAX_ATTEMPTS
                        && e.getCause() instanceof SQLException cause
                        && cause.getErrorCode() == DEADLOCK) {
                    continue;
                }
                throw e;
            }
            followUps.forEach(Runnable::run);
            return result;
        }
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /** Runs after the current transaction has committed and given its connection back. */
    public static void afterCommit(Runnable followUp) {
        AFTER_COMMIT.get().add(followUp);
    }
}
