package wakeline.probe.lane;

import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerChatEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerKickEvent;
import org.bukkit.event.player.PlayerLoginEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.vehicle.VehicleDamageEvent;
import org.bukkit.event.vehicle.VehicleDestroyEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.spigotmc.event.player.PlayerSpawnLocationEvent;
import wakeline.probe.era.Era;

/** Takes each of the server's events to the lane that it is about. */
final class LaneEvents implements Listener {

    private final Collection<Lane> open;
    private final Collection<Course> loaded;
    /** Chat reads it from another thread. */
    private final Map<String, LanePlayer> players = new ConcurrentHashMap<>();

    LaneEvents(Collection<Lane> open, Collection<Course> loaded) {
        this.open = open;
        this.loaded = loaded;
    }

    void expect(Lane lane) {
        lane.players.forEach(expected -> players.put(expected.name(), expected));
    }

    void forget(Lane lane) {
        players.values().removeAll(lane.players);
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onLogin(PlayerLoginEvent event) {
        LanePlayer expected = players.get(event.getPlayer().getName());
        if (expected != null) expected.admit(event.getPlayer());
        else event.disallow(PlayerLoginEvent.Result.KICK_WHITELIST, "No lane expects this player.");
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    public void onSpawn(PlayerSpawnLocationEvent event) {
        LanePlayer expected = players.get(event.getPlayer().getName());
        if (expected != null) event.setSpawnLocation(expected.spawnPlace(event.getSpawnLocation()));
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onJoin(PlayerJoinEvent event) {
        event.setJoinMessage(null);
        LanePlayer expected = players.get(event.getPlayer().getName());
        if (expected != null) expected.welcome(event.getPlayer());
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        event.setQuitMessage(null);
    }

    @EventHandler
    public void onKick(PlayerKickEvent event) {
        event.setLeaveMessage(null);
    }

    @EventHandler
    public void onChat(AsyncPlayerChatEvent event) {
        Lane lane = laneOf(event.getPlayer());
        if (lane != null) event.getRecipients().removeIf(player -> !lane.ridesWith(laneOf(player)));
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onDestroy(VehicleDestroyEvent event) {
        if (event.getAttacker() != null) return;
        for (Lane lane : open) {
            Boat boat = lane.boat();
            if (!event.getVehicle().equals(boat)) continue;
            Object touching = Era.CURRENT.contactsOf(boat);
            lane.report("crash", "at", boat.getLocation(), "prevented", event.isCancelled(), "touching", touching);
        }
    }

    @EventHandler
    public void onDamage(VehicleDamageEvent event) {
        if (open.stream().anyMatch(lane -> lane.course.keepsStill(event.getVehicle()))) event.setCancelled(true);
    }

    // Unloading saves the chunk, on the main thread and in the middle of a ride.
    @EventHandler
    public void onUnload(ChunkUnloadEvent event) {
        boolean kept = loaded.stream().anyMatch(course -> course.keepsLoaded(event.getChunk()));
        if (kept && event instanceof Cancellable) Cancellable.class.cast(event).setCancelled(true);
    }

    private Lane laneOf(Player player) {
        LanePlayer expected = players.get(player.getName());
        return expected == null ? null : expected.lane;
    }
}
