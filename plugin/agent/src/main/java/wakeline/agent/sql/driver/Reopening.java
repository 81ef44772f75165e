package wakeline.agent.sql.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import wakeline.agent.reset.Unsavable;

/** Gives a connection's object a new native connection, which is like the one that it had. */
final class Reopening {

    /** Those that hold for one connection, and decide what a statement does. */
    private static final String[] PRAGMAS = {
        "foreign_keys",
        "ignore_check_constraints",
        "recursive_triggers",
        "reverse_unordered_selects",
        "legacy_alter_table",
        "read_uncommitted",
        "synchronous",
        "locking_mode",
        "journal_mode",
        "cache_size",
        "temp_store",
        "query_only",
    };

    private Reopening() {}

    /** As statements. Throws `Unsavable` if the connection holds more than its file does. */
    static List<String> settingsOf(Connection connection) throws SQLException {
        if (!connection.getAutoCommit()) throw new Unsavable("it has a transaction open");
        List<String> settings = new ArrayList<>();
        try (Statement statement = connection.createStatement()) {
            for (ResultSet each = statement.executeQuery("pragma database_list"); each.next(); ) {
                boolean isFile = each.getString(2).equals("main") && !each.getString(3).isEmpty();
                if (!isFile) throw new Unsavable("it has a database in memory, an attached one or temporary tables");
            }
            for (String name : PRAGMAS) {
                if (!statement.execute("pragma " + name)) continue;
                try (ResultSet value = statement.getResultSet()) {
                    if (value.next()) settings.add("pragma " + name + " = " + value.getString(1));
                }
            }
            try (ResultSet like = statement.executeQuery("select 'a' like 'A'")) {
                if (like.next() && like.getInt(1) == 0) settings.add("pragma case_sensitive_like = 1");
            }
        }
        return settings;
    }

    static void openAgain(Connection old, Object[] arguments, List<String> settings)
        throws ReflectiveOperationException, SQLException {
        Constructor<?> constructor = old
            .getClass()
            .getDeclaredConstructor(String.class, String.class, Properties.class);
        constructor.setAccessible(true);
        Connection fresh = (Connection) constructor.newInstance(arguments);
        try (Statement statement = fresh.createStatement()) {
            for (String setting : settings) statement.execute(setting);
        }
        Field database = fieldNamed(old.getClass(), "db");
        database.set(old, database.get(fresh));
        // In old drivers it asks its connection whether to commit.
        Field owner = fieldNamed(database.getType(), "conn");
        if (owner != null) owner.set(database.get(old), old);
    }

    private static Field fieldNamed(Class<?> type, String name) {
        if (type == null) return null;
        for (Field field : type.getDeclaredFields()) {
            if (!field.getName().equals(name)) continue;
            field.setAccessible(true);
            return field;
        }
        return fieldNamed(type.getSuperclass(), name);
    }
}
