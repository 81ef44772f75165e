package race;

import org.bukkit.Bukkit;
import org.bukkit.ChatColor;
import org.bukkit.Material;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

/** One player's sprint along z, after a countdown. */
final class Race {

    private static final int COUNTDOWN_SECONDS = 5;
    private static final double START_LINE = 2;
    private static final double FINISH_LINE = 30;

    private final Player player;
    private final long goAt = System.currentTimeMillis() + COUNTDOWN_SECONDS * 1000;
    private int ticks;
    private long shown = -1;

    Race(Player player) {
        this.player = player;
    }

    /** Returns whether the race goes on. */
    boolean tick() {
        ticks++;
        showCountdown();
        if (!player.isInsideVehicle()) {
            player.sendMessage(ChatColor.RED + "You left your boat.");
            return false;
        }
        double z = player.getVehicle().getLocation().getZ();
        if (z > START_LINE && !hasBegun()) {
            player.sendMessage(ChatColor.RED + "False start! You are out.");
            return false;
        }
        if (z < FINISH_LINE) return true;
        finish();
        return false;
    }

    private boolean hasBegun() {
        return ticks >= COUNTDOWN_SECONDS * 20;
    }

    @SuppressWarnings("deprecation")
    private void showCountdown() {
        long seconds = Math.max(0, (goAt - System.currentTimeMillis() + 999) / 1000);
        if (seconds != shown) player.sendTitle(seconds > 0 ? "" + seconds : ChatColor.GREEN + "Go!", "");
        shown = seconds;
    }

    private void finish() {
        player.sendMessage(ChatColor.GOLD + "Finished in " + (System.currentTimeMillis() - goAt) + " ms");
        player.getInventory().addItem(new ItemStack(Material.GOLD_INGOT));
        Bukkit.getPluginManager().callEvent(new RaceFinishEvent(player));
    }
}
