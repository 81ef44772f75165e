package purser;

import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.Chest;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerPreLoginEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.java.JavaPlugin;

/** Keeps coins in memory, and in its config when told to and when it stops. */
public final class Purser extends JavaPlugin implements Listener {

    private static int starts;
    private int coins;
    private boolean doubles;
    private boolean sinks;
    private volatile long closedUntil;

    @Override
    public void onEnable() {
        if (getConfig().getBoolean("corrupt")) throw new IllegalStateException("The purse is corrupt");
        coins = getConfig().getInt("coins");
        boolean isLater = System.currentTimeMillis() > getConfig().getLong("savedAt");
        getLogger().info("Start " + ++starts + " with " + coins + " coins, later: " + isLater);
        getLogger().info("Id " + UUID.randomUUID());
        Bukkit.getPluginManager().registerEvents(this, this);
    }

    @Override
    public void onDisable() {
        getLogger().info("Stopping with " + Bukkit.getOnlinePlayers().size() + " online");
        save();
    }

    @EventHandler
    public void onLogin(AsyncPlayerPreLoginEvent event) {
        getLogger().info("Login with " + Bukkit.getOnlinePlayers().size() + " online");
        if (System.currentTimeMillis() > closedUntil) return;
        event.disallow(AsyncPlayerPreLoginEvent.Result.KICK_OTHER, "Closed for now");
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        if (doubles) scatter(event.getPlayer());
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        getLogger().info("Quit");
        if (sinks && event.getPlayer().getVehicle() != null) event.getPlayer().getVehicle().remove();
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        Player player = (Player) sender;
        Block block = new Location(player.getWorld(), 3, 12, 3).getBlock();
        switch (words[0]) {
            case "earn":
                Bukkit.getPluginManager().callEvent(new EarnEvent(player, ++coins));
                break;
            case "save":
                save();
                break;
            case "corrupt":
                getConfig().set("corrupt", true);
                save();
                break;
            case "pay":
                player.getInventory().addItem(new ItemStack(Material.DIAMOND));
                break;
            case "keep":
                player.saveData();
                break;
            case "build":
                block.setType(Material.GOLD_BLOCK);
                break;
            case "world":
                player.getWorld().save();
                break;
            case "kick":
                player.sendMessage("Goodbye");
                player.kickPlayer("Off you go\nand stay away");
                return true;
            case "close":
                closedUntil = System.currentTimeMillis() + 5000;
                break;
            case "double":
                doubles = true;
                scatter(player);
                break;
            case "sink":
                sinks = true;
                break;
            case "later":
                Bukkit.getScheduler().runTaskLater(this, () -> player.sendMessage("At last"), 20);
                break;
            default:
        }
        int diamonds = player.getInventory().all(Material.DIAMOND).values().stream().mapToInt(ItemStack::getAmount).sum();
        player.sendMessage(words[0] + ": " + coins + " coins, " + diamonds + " diamonds, " + block.getType());
        return true;
    }

    private void save() {
        getConfig().set("coins", coins);
        getConfig().set("savedAt", System.currentTimeMillis());
        saveConfig();
    }

    /** Another power of two in each place, so that a sum tells which were counted. */
    private static void scatter(Player player) {
        player.getInventory().addItem(new ItemStack(Material.EMERALD, 1));
        player.getEnderChest().addItem(new ItemStack(Material.EMERALD, 2));
        player.getWorld().dropItem(new Location(player.getWorld(), -12, 12, -12), new ItemStack(Material.EMERALD, 4));
        Block block = new Location(player.getWorld(), 8, 12, 8).getBlock();
        if (block.getType() != Material.CHEST) block.setType(Material.CHEST);
        ((Chest) block.getState()).getInventory().addItem(new ItemStack(Material.EMERALD, 8));
    }
}
