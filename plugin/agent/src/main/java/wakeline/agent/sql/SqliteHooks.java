package wakeline.agent.sql;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wakeline.agent.time.Scheduler;
import wakeline.agent.watch.Escapes;

/** SQLite's native code has the machine's clock and chance, and sleeps by itself. Its driver calls these to change that. */
public final class SqliteHooks {

    private static final int BUSY = 5;
    private static final long NOTICED_WAIT_MS = 100;
    private static final Pattern TIMEOUT = Pattern.compile("(?i)pragma\\s+busy_timeout\\s*[=(]\\s*(\\d{1,9})");

    private static long stepBegan;
    private static boolean hasWaitedInTurn;

    private SqliteHooks() {}

    /** What is done to a connection. Its classes extend the driver's, so each copy of the driver gets its own. */
    public interface Driver {
        void open(Object connection) throws Exception;

        /** Takes a connection, or one of its statements. */
        void waitForLocks(Object user, int timeoutMs) throws Exception;
    }

    /** Comes at the end of a constructor of `owner`, which may be only the superclass. */
    public static void opened(Object connection, Class<?> owner) throws Exception {
        if (Scheduler.current() != null && connection.getClass() == owner) DriverLoader.of(connection).open(connection);
    }

    public static void setTimeout(Object user, int timeoutMs) throws Exception {
        if (Scheduler.current() != null) DriverLoader.of(user).waitForLocks(user, timeoutMs);
    }

    public static void ran(Object statement, String sql) throws Exception {
        Matcher timeout = TIMEOUT.matcher(sql);
        if (timeout.find()) setTimeout(statement, Integer.parseInt(timeout.group(1)));
    }

    public static void stepping() {
        stepBegan = System.nanoTime();
        hasWaitedInTurn = false;
    }

    public static void waitedForLock() {
        hasWaitedInTurn = true;
    }

    /** A lock's holder gets no turn while native code sleeps, so that "busy" would be our doing. */
    public static void stepped(int result) {
        if (result != BUSY || hasWaitedInTurn || Scheduler.current() == null) return;
        if (System.nanoTime() - stepBegan < MILLISECONDS.toNanos(NOTICED_WAIT_MS)) return;
        Escapes.ifByPlugin(
            "waited for a lock inside SQLite's native code",
            "Use a newer driver for SQLite, or one connection for the whole plugin."
        );
    }
}
