package dev.wakeline.evenkeel.bukkit;

import dev.wakeline.evenkeel.EvenKeel;
import dev.wakeline.evenkeel.commands.Commands;
import dev.wakeline.evenkeel.modes.CheckedPaper;
import dev.wakeline.evenkeel.platform.Sender;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Boat;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.vehicle.VehicleEnterEvent;
import org.bukkit.plugin.java.JavaPlugin;

public final class EvenKeelPlugin extends JavaPlugin {

    private BukkitPlatform platform;
    /** Null while it stands down or is stopped. */
    private EvenKeel core;
    private Commands commands;
    private String whyStandingDown;

    @Override
    public void onEnable() {
        platform = new BukkitPlatform(this);
        whyStandingDown = reasonToStandDown();
        if (whyStandingDown != null) {
            getLogger().warning(whyStandingDown);
            return;
        }
        core = new EvenKeel(platform, new ConfigFile(platform.dataFolder()));
        commands = new Commands(core);
        getServer().getPluginManager().registerEvents(platform, this);
        getServer().getPluginManager().registerEvents(new Entries(), this);
        getServer()
            .getScheduler()
            .runTaskTimer(this, () -> platform.around(core::tick), 0, 1);
        getLogger().info("Running as " + core.mode() + ".");
    }

    @Override
    public void onDisable() {
        if (core != null) platform.around(core::stop);
        core = null;
    }

    /**
     * Moves a boat and its rider to any place in any world, without parting them or turning the rider's view. It begins
     * in this tick or the next, or else when the boat's earlier hand-offs are complete. The boat keeps its speed, and
     * `boat` stays valid. Call it on the main thread.
     *
     * @return false if nothing will happen: EvenKeel is disabled, the boat is gone, or the place is not in a world
     */
    public boolean handOff(Boat boat, Location to) {
        if (!getServer().isPrimaryThread()) throw new IllegalStateException(
            "handOff must be called on the main thread."
        );
        return core != null && to.getWorld() != null && core.handOff(platform.wrap(boat), Places.of(to));
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        if (core == null) sender.sendMessage(whyStandingDown);
        else commands.run(wrap(sender), command.getName(), Arrays.asList(words));
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] words) {
        return core == null
            ? Collections.emptyList()
            : commands.complete(wrap(sender), command.getName(), Arrays.asList(words));
    }

    private String reasonToStandDown() {
        if (getServer().getPluginManager().getPlugin("LessLaggyBoats") != null) {
            return "LessLaggyBoats is installed too, so EvenKeel stands down. Remove LessLaggyBoats' jar and restart.";
        }
        if (!platform.driverMovesBoats() || platform.hasInternals()) return null;
        return (
            "After Minecraft 1.8, EvenKeel needs Paper " +
            CheckedPaper.RANGE +
            ", so it stands down: " +
            platform.missingInternals()
        );
    }

    private static Sender wrap(CommandSender sender) {
        return new Sender() {
            @Override
            public String name() {
                return sender.getName();
            }

            @Override
            public boolean hasPermission(String permission) {
                return sender.hasPermission(permission);
            }

            @Override
            public void reply(String line) {
                sender.sendMessage(line);
            }
        };
    }

    private final class Entries implements Listener {

        @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
        public void onEnter(VehicleEnterEvent event) {
            if (!(event.getVehicle() instanceof Boat)) return;
            BukkitBoat boat = platform.wrap((Boat) event.getVehicle());
            if (boat.rider() == null) core.boarding(boat, boat.asRider(event.getEntered()));
        }
    }
}
