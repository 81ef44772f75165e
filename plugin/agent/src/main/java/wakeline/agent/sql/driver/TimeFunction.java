package wakeline.agent.sql.driver;

import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import wakeline.agent.hooks.ClockHooks;

/** One of SQL's functions of dates and times. It puts the ride's time in the place of 'now', and has SQLite do the rest. */
final class TimeFunction extends Function {

    private static final int INTEGER = 1;
    private static final int FLOAT = 2;
    private static final int NULL = 5;
    private static final DateTimeFormatter FORMAT = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS").withZone(
        ZoneOffset.UTC
    );

    private final SqliteDriver driver;
    private final String original;
    /** Which argument is the time. Without it, a function means the present. */
    private final int timeAt;

    TimeFunction(SqliteDriver driver, String original) {
        this.driver = driver;
        this.original = original;
        timeAt = original.equals("strftime") ? 1 : 0;
    }

    @Override
    protected void xFunc() throws SQLException {
        List<Object> arguments = new ArrayList<>();
        for (int i = 0; i < args(); i++) {
            Object value = argument(i);
            boolean isTime = i == timeAt || original.equals("timediff");
            String word = isTime && value instanceof String ? (String) value : "";
            // In the time's place, "subsec" means the present with that modifier.
            if (word.matches("(?i)now|subsec(ond)?")) arguments.add(now());
            if (!word.equalsIgnoreCase("now")) arguments.add(value);
        }
        if (arguments.size() == timeAt) arguments.add(now());

        Object value = driver.callOriginal(original, arguments);
        if (value == null) result();
        else if (value instanceof Double) result(((Double) value).doubleValue());
        else if (value instanceof Number) result(((Number) value).longValue());
        else result(value.toString());
    }

    private Object argument(int index) {
        int type = value_type(index);
        if (type == INTEGER) return value_long(index);
        if (type == FLOAT) return value_double(index);
        return type == NULL ? null : value_text(index);
    }

    private static String now() {
        return FORMAT.format(Instant.ofEpochMilli(ClockHooks.currentTimeMillis()));
    }
}
