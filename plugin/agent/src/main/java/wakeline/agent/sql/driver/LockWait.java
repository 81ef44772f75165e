package wakeline.agent.sql.driver;

import wakeline.agent.hooks.WaitHooks;
import wakeline.agent.sql.SqliteHooks;

/** Waits for a database's lock in simulated time, in which its holder gets turns. */
final class LockWait extends BusyHandler {

    private static final int LONGEST_PAUSE_MS = 100;

    private final int timeoutMs;
    private int waitedMs;

    LockWait(int timeoutMs) {
        this.timeoutMs = timeoutMs;
    }

    // Like SQLite's own, it looks less often the longer it waits, and takes no notice of an interrupt.
    @Override
    protected int callback(int earlierCalls) {
        if (earlierCalls == 0) waitedMs = 0;
        int ms = Math.min(timeoutMs - waitedMs, Math.min(LONGEST_PAUSE_MS, 1 + waitedMs / 2));
        boolean interrupted = Thread.interrupted();
        try {
            if (ms > 0) WaitHooks.sleep(ms);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) Thread.currentThread().interrupt();
        SqliteHooks.waitedForLock();
        waitedMs += ms;
        return ms;
    }
}
