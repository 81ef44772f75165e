package wakeline.probe.lane;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerPreLoginEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerKickEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.vehicle.VehicleDamageEvent;
import org.bukkit.event.vehicle.VehicleDestroyEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import wakeline.probe.era.current.Current;
import wakeline.probe.era.current.PlayerEvents;

/** Takes each of the server's events to the lane that it is about. */
public final class LaneEvents implements Listener, PlayerEvents.Host {

    private final Collection<Lane> open;
    private final Collection<Course> loaded;
    /** Logins and chat read it from other threads. */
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

    @Override
    public void admit(Player player) {
        LanePlayer expected = players.get(player.getName());
        if (expected != null) expected.admit(player);
    }

    @Override
    public Location spawnPlace(String name, Location usual) {
        LanePlayer expected = players.get(name);
        return expected == null ? usual : expected.spawnPlace(usual);
    }

    @Override
    public List<Player> strangersTo(Player speaker) {
        Lane lane = laneOf(speaker);
        List<Player> strangers = new ArrayList<>(Bukkit.getOnlinePlayers());
        strangers.removeIf(player -> lane == null || lane.ridesWith(laneOf(player)));
        return strangers;
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onPreLogin(AsyncPlayerPreLoginEvent event) {
        if (players.containsKey(event.getName())) return;
        event.disallow(AsyncPlayerPreLoginEvent.Result.KICK_WHITELIST, "No lane expects this player.");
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

    @EventHandler(priority = EventPriority.MONITOR)
    public void afterQuit(PlayerQuitEvent event) {
        LanePlayer expected = players.get(event.getPlayer().getName());
        if (expected != null && expected.lane.plan.countsItems) expected.noteQuit(event.getPlayer());
    }

    // Paper refuses null here.
    @EventHandler
    public void onKick(PlayerKickEvent event) {
        event.setLeaveMessage("");
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onDestroy(VehicleDestroyEvent event) {
        if (event.getAttacker() != null) return;
        for (Lane lane : open) {
            Boat boat = lane.boat();
            if (!event.getVehicle().equals(boat)) continue;
            Object touching = Current.ERA.contactsOf(boat);
            lane.report("crash", "at", boat.getLocation(), "prevented", event.isCancelled(), "touching", touching);
        }
    }

    @EventHandler
    public void onDamage(VehicleDamageEvent event) {
        if (event.getAttacker() != null) return;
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
