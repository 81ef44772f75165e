package regatta;

import java.io.File;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.plugin.Plugin;

/** Balances in SQLite. The flaws: a load can overtake a save, and the leaderboard is read on the server's thread. */
final class Coins implements Listener {

    private final boolean flawed;
    private final String url;
    private final ExecutorService background;
    private final Map<Player, Integer> balances = new ConcurrentHashMap<>();

    Coins(Plugin plugin, boolean flawed) {
        this.flawed = flawed;
        url = "jdbc:sqlite:" + new File(plugin.getDataFolder(), "coins.db");
        background = Executors.newFixedThreadPool(flawed ? 2 : 1);
        query("CREATE TABLE IF NOT EXISTS coins (name TEXT PRIMARY KEY, coins INTEGER)");
    }

    void pay(Player player, int coins) {
        balances.merge(player, coins, Integer::sum);
        player.sendMessage("You got " + coins + " coins");
    }

    void tell(Player player) {
        background.execute(() -> player.sendMessage("You have " + balances.getOrDefault(player, 0) + " coins"));
    }

    void tellRichest(Player player) {
        Runnable tell = () -> player.sendMessage("Top balance: " + query("SELECT MAX(coins) FROM coins"));
        if (flawed) tell.run();
        else background.execute(tell);
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        Player player = event.getPlayer();
        background.execute(() ->
            balances.merge(player, query("SELECT coins FROM coins WHERE name = ?", player.getName()), Integer::sum)
        );
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        Player player = event.getPlayer();
        background.execute(() -> query("REPLACE INTO coins VALUES (?, ?)", player.getName(), balances.remove(player)));
    }

    void close() {
        background.shutdown();
        try {
            background.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException error) {
            Thread.currentThread().interrupt();
        }
    }

    /** The first number of the answer, or 0. */
    private int query(String sql, Object... values) {
        try (
            Connection connection = DriverManager.getConnection(url);
            PreparedStatement statement = connection.prepareStatement(sql)
        ) {
            for (int index = 0; index < values.length; index++) statement.setObject(index + 1, values[index]);
            if (!statement.execute()) return 0;
            ResultSet rows = statement.getResultSet();
            return rows.next() ? rows.getInt(1) : 0;
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }
}
