package trouble;

import java.io.File;
import java.util.concurrent.locks.LockSupport;
import org.bukkit.Location;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Boat;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.vehicle.VehicleCreateEvent;
import org.bukkit.event.vehicle.VehicleDestroyEvent;
import org.bukkit.event.vehicle.VehicleMoveEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** Misbehaves in the way that `/trouble WAY` names, until another is named. */
public final class Trouble extends JavaPlugin implements Listener {

    private String way = "";

    @Override
    public void onEnable() {
        if (new File(getDataFolder(), "broken").exists()) throw new IllegalStateException("at enable");
        getServer().getPluginManager().registerEvents(this, this);
        getServer().getScheduler().runTaskTimer(this, this::tick, 0, 1);
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        way = words[0];
        if (way.equals("throw")) {
            getLogger().log(java.util.logging.Level.SEVERE, "Caught", new IllegalStateException("and logged"));
            getServer()
                .getScheduler()
                .runTask(this, () -> fail("in a task"));
            getServer()
                .getScheduler()
                .runTaskAsynchronously(this, () -> fail("in an asynchronous task"));
            fail("in a command");
        }
        if (way.equals("may")) sender.sendMessage("" + getServer().getPlayer(words[1]).hasPermission(words[2]));
        if (way.equals("block-at")) {
            int x = Integer.parseInt(words[1]);
            sender.sendMessage("" + getServer().getWorlds().get(0).getBlockAt(x, 7, 512).getType());
        }
        if (way.equals("ages")) {
            for (Boat boat : getServer().getWorlds().get(0).getEntitiesByClass(Boat.class)) {
                sender.sendMessage(boat.getEntityId() + " " + boat.getType() + " " + boat.getTicksLived());
            }
        }
        if (way.equals("console")) sender.sendMessage("\u00a7a" + (sender == getServer().getConsoleSender()));
        return true;
    }

    public boolean handOff(Boat boat, Location to) {
        getLogger().info("Handed " + to.getX());
        return true;
    }

    @EventHandler
    public void onCreate(VehicleCreateEvent event) {
        if (way.equals("throw")) fail("in an event");
    }

    @EventHandler
    public void onDestroy(VehicleDestroyEvent event) {
        if (way.equals("tough")) event.setCancelled(true);
    }

    @EventHandler
    public void onMove(VehicleMoveEvent event) {
        while (way.equals("loop"));
    }

    private void tick() {
        long until = System.nanoTime() + 200_000_000;
        while (way.equals("spin") && System.nanoTime() < until);
        while (way.equals("sleep") && System.nanoTime() < until) LockSupport.parkNanos(until - System.nanoTime());
        while (way.equals("block")) LockSupport.park();
        if (way.equals("count")) getLogger().info(
            "Boats " + getServer().getWorlds().get(0).getEntitiesByClass(Boat.class).size()
        );
    }

    private static void fail(String where) {
        throw new IllegalStateException(where);
    }
}
