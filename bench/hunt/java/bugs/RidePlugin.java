package bugs;

import org.bukkit.entity.Player;
import org.bukkit.entity.Vehicle;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.event.vehicle.VehicleEnterEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** Follows one rider from boarding on. Each subclass has one bug, and a nested twin that mends it. */
public abstract class RidePlugin extends JavaPlugin implements Listener {

    protected Player rider;
    protected Vehicle boat;
    /** Since boarding. */
    protected int ticks;

    @Override
    public void onEnable() {
        getServer().getPluginManager().registerEvents(this, this);
    }

    @EventHandler
    public void onEnter(VehicleEnterEvent event) {
        if (boat != null || !(event.getEntered() instanceof Player)) return;
        rider = (Player) event.getEntered();
        boat = event.getVehicle();
        Runnable step = () -> {
            ticks++;
            tick();
        };
        getServer().getScheduler().runTaskTimer(this, step, 1, 1);
    }

    @EventHandler
    public void onTyped(PlayerCommandPreprocessEvent event) {
        event.setCancelled(true);
        command(event.getMessage().substring(1));
    }

    protected void tick() {}

    protected void command(String name) {}

    protected void later(int delayTicks, Runnable task) {
        getServer().getScheduler().runTaskLater(this, task, delayTicks);
    }

    protected double blocksAhead() {
        return boat.getLocation().getZ();
    }

    protected static long now() {
        return System.currentTimeMillis();
    }
}
