package wakeline.agent.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** The connections to SQLite that plugins have open. Their native side can't be put back, so it is opened again. */
public final class Databases {

    private static final List<Opened> OPEN = new ArrayList<>();

    private Databases() {}

    private static final class Opened {

        Object connection;
        /** Its constructor's. */
        Object[] arguments;
        Integer timeoutMs;
    }

    static void add(Object connection, Object... arguments) throws Exception {
        for (Opened each : OPEN.toArray(new Opened[0]))
            if (DriverLoader.of(each.connection).isClosed(each.connection)) OPEN.remove(each);
        Opened opened = new Opened();
        opened.connection = connection;
        opened.arguments = arguments;
        OPEN.add(opened);
    }

    static void noteTimeout(Object connection, int timeoutMs) {
        for (Opened each : OPEN) if (each.connection == connection) each.timeoutMs = timeoutMs;
    }

    /** As the end of the process would: what was not committed is lost. */
    public static void closeAll() throws Exception {
        for (Opened each : OPEN) ((AutoCloseable) each.connection).close();
        OPEN.clear();
    }

    /** Gives what opens them again, once their objects and their files have been put back. */
    public static Callable<Object> save() throws Exception {
        List<Callable<Object>> openings = new ArrayList<>();
        for (Opened each : OPEN) {
            SqliteHooks.Driver driver = DriverLoader.of(each.connection);
            if (driver.isClosed(each.connection)) continue;
            List<String> settings = driver.settingsOf(each.connection);
            Integer timeoutMs = each.timeoutMs;
            openings.add(() -> {
                driver.openAgain(each.connection, each.arguments, settings);
                OPEN.set(OPEN.size() - 1, each);
                each.timeoutMs = timeoutMs;
                return timeoutMs == null ? null : driver.waitForLocks(each.connection, timeoutMs);
            });
        }
        return () -> {
            for (Callable<Object> each : openings) each.call();
            return null;
        };
    }
}
