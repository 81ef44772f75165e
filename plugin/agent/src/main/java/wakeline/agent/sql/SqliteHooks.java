package wakeline.agent.sql;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.reset.Statics;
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
        /** Says whether it is a plugin's. */
        boolean open(Object connection) throws Exception;

        /** Takes a connection, or one of its statements. Gives the connection. */
        Object waitForLocks(Object user, int timeoutMs) throws Exception;

        boolean isClosed(Object connection) throws Exception;

        List<String> settingsOf(Object connection) throws Exception;

        void openAgain(Object connection, Object[] arguments, List<String> settings) throws Exception;
    }

    /** Comes at the end of a constructor of `owner`, which may be only the superclass. */
    public static void opened(Object connection, String url, String file, Properties properties, Class<?> owner)
        throws Exception {
        if (Scheduler.current() == null || connection.getClass() != owner) return;
        if (DriverLoader.of(connection).open(connection)) Databases.add(connection, url, file, properties);
    }

    /** A connection that is opened again would lack what a plugin's own code has added to it. */
    public static void extending() {
        String caller = new Throwable().getStackTrace()[2].getClassName();
        if (PluginClasses.has(caller) && !caller.contains(".sqlite.")) Statics.giveUp(
            "it adds functions of its own to SQLite"
        );
    }

    public static void setTimeout(Object user, int timeoutMs) throws Exception {
        if (Scheduler.current() != null) Databases.noteTimeout(
            DriverLoader.of(user).waitForLocks(user, timeoutMs),
            timeoutMs
        );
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
