package hoarder;

import java.io.File;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** Keeps a database and a pool from its start on, and tells each player all that an earlier ride could have left there. */
public final class Hoarder extends JavaPlugin implements Listener {

    private final ExecutorService pool = Executors.newSingleThreadExecutor();
    private Connection database;

    private static final class Visits {

        static final long FIRST = System.currentTimeMillis();
        static int count;
    }

    public static final class VisitEvent extends Event {

        private static final HandlerList HANDLERS = new HandlerList();

        public static HandlerList getHandlerList() {
            return HANDLERS;
        }

        @Override
        public HandlerList getHandlers() {
            return HANDLERS;
        }
    }

    @Override
    public void onEnable() {
        getDataFolder().mkdirs();
        pool.execute(() -> {
            try {
                Class.forName("org.sqlite.JDBC");
                database = DriverManager.getConnection("jdbc:sqlite:" + new File(getDataFolder(), "hoard.db"));
                ask("create table visits (luck)");
                ask("pragma recursive_triggers = on");
            } catch (ClassNotFoundException | SQLException e) {
                throw new IllegalStateException(e);
            }
        });
        getServer().getPluginManager().registerEvents(this, this);
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        getServer().getPluginManager().callEvent(new VisitEvent());
        pool.submit(() -> {
            ask("insert into visits values (random())");
            String counts = ask("select count(*) from visits") + " " + ++Visits.count + " " + ask("pragma recursive_triggers");
            event.getPlayer().sendMessage("Counted " + counts + ", says " + getConfig().getString("name"));
            event.getPlayer().sendMessage("Drew " + ask("select luck from visits") + " at " + Visits.FIRST);
            return null;
        });
    }

    @Override
    public void onDisable() {
        pool.shutdown();
    }

    private String ask(String sql) throws SQLException {
        try (Statement statement = database.createStatement()) {
            ResultSet rows = statement.execute(sql) ? statement.getResultSet() : null;
            return rows != null && rows.next() ? rows.getString(1) : null;
        }
    }
}
