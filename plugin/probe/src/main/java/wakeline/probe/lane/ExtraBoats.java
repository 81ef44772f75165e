package wakeline.probe.lane;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.bukkit.Bukkit;
import org.bukkit.entity.Boat;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.server.ServerCommandEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** The boats that the scenario itself adds, by `summon` or from a player's hand. None of them is a plugin's double. */
final class ExtraBoats implements Listener {

    private static final Pattern SUMMONS = Pattern.compile("(?i)(^|[/: ])summon .*(boat|raft)");
    private static final Pattern BOAT_ITEM = Pattern.compile("BOAT|_RAFT");

    private final Lane lane;
    final Set<UUID> extras = new HashSet<>();
    /** The boats that there were before this tick's first summoning or placing. Null if there has been none. */
    private Set<Boat> before;
    private boolean summoned;

    ExtraBoats(Lane lane) {
        this.lane = lane;
        if (lane.plan.memory != null) extras.addAll(Arrays.asList(lane.plan.memory.extraBoats));
        Bukkit.getPluginManager().registerEvents(this, JavaPlugin.getProvidingPlugin(getClass()));
    }

    boolean contains(Boat boat) {
        return extras.contains(boat.getUniqueId());
    }

    void endTick(List<Boat> everyBoat) {
        if (before == null) return;
        everyBoat
            .stream()
            .filter(boat -> !before.contains(boat) && !boat.equals(lane.boat()))
            // One command may summon many boats, but a hand places one.
            .limit(summoned ? Long.MAX_VALUE : 1)
            .forEach(boat -> extras.add(boat.getUniqueId()));
        before = null;
        summoned = false;
    }

    void close() {
        HandlerList.unregisterAll(this);
    }

    // Neither event is fired for a command that a plugin dispatches.
    @EventHandler(priority = EventPriority.MONITOR)
    public void onConsole(ServerCommandEvent event) {
        read(event.getCommand());
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onCommand(PlayerCommandPreprocessEvent event) {
        read(event.getMessage());
    }

    // A rider with no boat places the ride's own.
    @EventHandler(priority = EventPriority.MONITOR)
    public void onUse(PlayerInteractEvent event) {
        if (lane.boat() != null && BOAT_ITEM.matcher(event.getMaterial().name()).find()) expectBoat();
    }

    private void read(String command) {
        if (!SUMMONS.matcher(command).find()) return;
        summoned = true;
        expectBoat();
    }

    private void expectBoat() {
        if (before == null) before = new HashSet<>(Lane.everyBoat());
    }
}
