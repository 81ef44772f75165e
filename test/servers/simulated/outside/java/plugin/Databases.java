package plugin;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.File;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

public final class Databases {

    private static final long START = System.nanoTime();

    public static Object sqliteClock() throws Exception {
        try (Connection db = sqlite(newFile())) {
            run(db, "create table laps (at default current_timestamp, day default (date('now', '+1 day')))");
            Thread.sleep(90_000);
            run(db, "insert into laps default values");
            return row(
                db,
                "select at, day, time(), strftime('%s', 'NOW'), date('2001-02-03', 'start of month') from laps"
            );
        }
    }

    public static Object sqliteIndex() throws Exception {
        try (Connection db = sqlite(newFile())) {
            run(
                db,
                "create table laps (at); create index days on laps (date(at)); insert into laps values ('2020-01-02 03:04')"
            );
            return row(db, "select count(*), unixepoch(), datetime('subsec') from laps where date(at) = '2020-01-02'");
        }
    }

    public static Object sqliteChance() throws Exception {
        try (Connection db = sqlite(newFile())) {
            return row(db, "select random(), random(), hex(randomblob(8))");
        }
    }

    /** One connection holds the lock for 700 ms. The other waits for it, and then gives up on a longer one. */
    public static Object sqliteLock() throws Exception {
        File file = newFile();
        try (Connection holder = sqlite(file); Connection waiter = sqlite(file)) {
            run(holder, "create table laps (ms)");
            FutureTask<Object> first = holdLock(holder, 700);
            run(waiter, "insert into laps values (2)");
            long waited = ms();
            first.get();
            run(waiter, "pragma busy_timeout = 200");
            FutureTask<Object> second = holdLock(holder, 1000);
            long since = ms();
            try {
                run(waiter, "insert into laps values (3)");
                return "not locked";
            } catch (SQLException busy) {
                return (
                    (waited >= 700 && waited <= 800) +
                    " " +
                    (ms() - since) +
                    " " +
                    second.get() +
                    row(waiter, "select count(*) from laps")
                );
            }
        }
    }

    public static Object sqlitePool() throws Exception {
        return pool("org.sqlite.JDBC", "jdbc:sqlite:" + newFile(), "select current_timestamp, count(*) from laps");
    }

    public static Object h2Pool() throws Exception {
        return pool("org.h2.Driver", "jdbc:h2:" + newFile(), "select localtimestamp(0), count(*) from laps");
    }

    public static Object h2Chance() throws Exception {
        Class.forName("org.h2.Driver");
        try (Connection db = DriverManager.getConnection("jdbc:h2:" + newFile())) {
            return row(db, "select rand(), random_uuid(), rawtohex(secure_rand(8))");
        }
    }

    public static Object mariaDbPool() throws Exception {
        String url = "jdbc:mariadb://localhost:" + Integer.getInteger("port") + "/test?user=root";
        return pool("org.mariadb.jdbc.Driver", url, "select sleep(0.3), count(*) from laps") + " at " + ms();
    }

    /** Four threads share two connections, and each keeps one for a second. */
    private static Object pool(String driver, String url, String query) throws Exception {
        HikariConfig config = new HikariConfig();
        config.setDriverClassName(driver);
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(2);
        try (HikariDataSource pool = new HikariDataSource(config)) {
            try (Connection db = pool.getConnection()) {
                run(db, "create table laps (ms int)");
            }
            Thread.sleep(10_000 - ms());
            List<FutureTask<Object>> writers = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                writers.add(
                    start(() -> {
                        try (Connection db = pool.getConnection()) {
                            run(db, "insert into laps values (1)");
                            Thread.sleep(1000);
                            return null;
                        }
                    })
                );
            }
            for (FutureTask<Object> writer : writers) writer.get();
            try (Connection db = pool.getConnection()) {
                return row(db, query);
            }
        }
    }

    private static FutureTask<Object> holdLock(Connection db, int ms) throws InterruptedException {
        FutureTask<Object> task = start(() -> {
            run(db, "begin immediate");
            run(db, "insert into laps values (1)");
            Thread.sleep(ms);
            run(db, "commit");
            return "";
        });
        Thread.sleep(1);
        return task;
    }

    private static FutureTask<Object> start(Callable<Object> work) {
        FutureTask<Object> task = new FutureTask<>(work);
        new Thread(task).start();
        return task;
    }

    private static Connection sqlite(File file) throws Exception {
        Class.forName("org.sqlite.JDBC");
        return DriverManager.getConnection("jdbc:sqlite:" + file);
    }

    private static File newFile() {
        return new File("db" + new File(".").list().length).getAbsoluteFile();
    }

    private static void run(Connection db, String sql) throws SQLException {
        try (Statement statement = db.createStatement()) {
            for (String each : sql.split("; ")) statement.execute(each);
        }
    }

    private static List<String> row(Connection db, String sql) throws SQLException {
        try (Statement statement = db.createStatement(); ResultSet row = statement.executeQuery(sql)) {
            List<String> values = new ArrayList<>();
            row.next();
            for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) values.add(row.getString(i));
            return values;
        }
    }

    private static long ms() {
        return (System.nanoTime() - START) / 1_000_000;
    }
}
