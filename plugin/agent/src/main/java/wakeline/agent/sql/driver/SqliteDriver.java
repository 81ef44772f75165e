package wakeline.agent.sql.driver;

import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import wakeline.agent.sql.SqliteHooks;

/** Gives each connection functions that hide SQLite's own, and a wait for locks. It serves any version of the driver. */
public final class SqliteDriver implements SqliteHooks.Driver {

    private static final String[] TIME_FUNCTIONS = {
        "date",
        "time",
        "datetime",
        "julianday",
        "strftime",
        "unixepoch",
        "timediff",
    };
    /** A function needs this flag to be part of an index or of a generated column. */
    private static final int DETERMINISTIC = 0x800;

    private final String driverPackage;
    private final List<String> timeFunctions = new ArrayList<>();
    /** One whose functions are SQLite's own. */
    private Connection plain;
    private boolean isOpeningPlain;

    public SqliteDriver(String driverPackage) {
        this.driverPackage = driverPackage;
    }

    @Override
    public boolean open(Object opened) throws ReflectiveOperationException, SQLException {
        if (isOpeningPlain) return false;
        if (plain == null) openPlain();
        Connection connection = (Connection) opened;
        for (String name : timeFunctions) define(connection, name, new TimeFunction(this, name), DETERMINISTIC);
        define(connection, "current_timestamp", new TimeFunction(this, "datetime"), 0);
        define(connection, "current_date", new TimeFunction(this, "date"), 0);
        define(connection, "current_time", new TimeFunction(this, "time"), 0);
        define(connection, "random", new RandomFunction(), 0);
        define(connection, "randomblob", new RandomFunction(), 0);
        if (find("BusyHandler") == null) return true;
        try (
            Statement statement = connection.createStatement();
            ResultSet timeout = statement.executeQuery("pragma busy_timeout")
        ) {
            // It is 0 if the wait has been replaced already.
            if (timeout.next() && timeout.getInt(1) > 0) waitForLocks(connection, timeout.getInt(1));
        }
        return true;
    }

    @Override
    public Object waitForLocks(Object user, int timeoutMs) throws ReflectiveOperationException, SQLException {
        Class<?> handler = find("BusyHandler");
        Object connection = user instanceof Statement ? ((Statement) user).getConnection() : user;
        if (handler != null) handler
            .getMethod("setHandler", Connection.class, handler)
            .invoke(null, connection, new LockWait(timeoutMs));
        return connection;
    }

    @Override
    public boolean isClosed(Object connection) throws SQLException {
        return ((Connection) connection).isClosed();
    }

    @Override
    public List<String> settingsOf(Object connection) throws SQLException {
        return Reopening.settingsOf((Connection) connection);
    }

    @Override
    public void openAgain(Object connection, Object[] arguments, List<String> settings)
        throws ReflectiveOperationException, SQLException {
        Reopening.openAgain((Connection) connection, arguments, settings);
    }

    Object callOriginal(String function, List<Object> arguments) throws SQLException {
        String sql = "select " + function + "(" + String.join(",", Collections.nCopies(arguments.size(), "?")) + ")";
        try (PreparedStatement call = plain.prepareStatement(sql)) {
            for (int i = 0; i < arguments.size(); i++) call.setObject(i + 1, arguments.get(i));
            try (ResultSet row = call.executeQuery()) {
                return row.next() ? row.getObject(1) : null;
            }
        }
    }

    private void openPlain() throws ReflectiveOperationException, SQLException {
        isOpeningPlain = true;
        try {
            plain = ((Driver) find("JDBC").getConstructor().newInstance()).connect(
                "jdbc:sqlite::memory:",
                new Properties()
            );
        } finally {
            isOpeningPlain = false;
        }
        for (String name : TIME_FUNCTIONS) if (hasFunction(name)) timeFunctions.add(name);
    }

    // A plugin that calls one which this version lacks must fail as it would.
    private boolean hasFunction(String name) {
        try {
            callOriginal(name, Arrays.asList(null, null));
            return true;
        } catch (SQLException missing) {
            return false;
        }
    }

    private void define(Connection connection, String name, Object function, int flags)
        throws ReflectiveOperationException {
        Class<?> type = find("Function");
        for (Method create : type.getMethods()) {
            if (!create.getName().equals("create") || create.getParameterCount() != 4) continue;
            create.invoke(null, connection, name, function, flags);
            return;
        }
        type.getMethod("create", Connection.class, String.class, type).invoke(null, connection, name, function);
    }

    /** Null if this version lacks it. */
    private Class<?> find(String name) {
        try {
            return Class.forName(driverPackage + name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }
}
