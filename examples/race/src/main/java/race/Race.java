package race;

import org.bukkit.Bukkit;
import org.bukkit.ChatColor;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;

/** One player's laps of the circuit, after a countdown. */
final class Race {

    private static final int COUNTDOWN_SECONDS = 5;
    private static final int LAPS = 3;
    /** The start line is at this z, and reaches so far to either side of x = 0. */
    private static final double START_LINE = 2;
    private static final double HALF_WIDTH = 8;
    /** A lap counts only if the boat has been beyond this x, at the far end of the circuit. */
    private static final double FAR_END = -100;

    private final Player player;
    private final Records records;
    private final long goAt = System.currentTimeMillis() + COUNTDOWN_SECONDS * 1000;
    private int ticks;
    private long shown = -1;
    private double lastZ;
    private int lap;
    private long lapBegan;
    private boolean wasAtFarEnd;

    Race(Player player, Records records) {
        this.player = player;
        this.records = records;
        lastZ = player.getVehicle().getLocation().getZ();
    }

    /** Returns whether the race goes on. */
    boolean tick() {
        ticks++;
        showCountdown();
        if (!player.isInsideVehicle()) {
            player.sendMessage(ChatColor.RED + "You left your boat.");
            return false;
        }
        Location at = player.getVehicle().getLocation();
        boolean crossed = lastZ <= START_LINE && at.getZ() > START_LINE && Math.abs(at.getX()) < HALF_WIDTH;
        lastZ = at.getZ();
        wasAtFarEnd |= at.getX() < FAR_END;
        if (crossed && !hasBegun()) {
            player.sendMessage(ChatColor.RED + "False start! You are out.");
            return false;
        }
        if (crossed && (lap == 0 || wasAtFarEnd)) nextLap();
        return lap <= LAPS;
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

    private void nextLap() {
        long now = System.currentTimeMillis();
        if (lap > 0) {
            boolean isRecord = records.offer(player, now - lapBegan);
            player.sendMessage("Lap took " + (now - lapBegan) + " ms" + (isRecord ? ", your record" : ""));
        }
        lapBegan = now;
        wasAtFarEnd = false;
        if (++lap <= LAPS) player.sendMessage("Lap " + lap + " of " + LAPS);
        else finish();
    }

    private void finish() {
        player.sendMessage(ChatColor.GOLD + "Finished in " + (System.currentTimeMillis() - goAt) + " ms");
        player.getInventory().addItem(new ItemStack(Material.GOLD_INGOT));
        Bukkit.getPluginManager().callEvent(new RaceFinishEvent(player));
    }
}
