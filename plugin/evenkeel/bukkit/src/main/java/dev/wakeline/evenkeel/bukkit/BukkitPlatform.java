package dev.wakeline.evenkeel.bukkit;

import dev.wakeline.evenkeel.modes.CheckedPaper;
import dev.wakeline.evenkeel.platform.Disk;
import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Terrain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.entity.Boat;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.vehicle.VehicleEntityCollisionEvent;
import org.bukkit.event.vehicle.VehicleExitEvent;
import org.bukkit.event.vehicle.VehicleMoveEvent;
import org.bukkit.event.vehicle.VehicleUpdateEvent;
import org.bukkit.plugin.Plugin;

final class BukkitPlatform implements Platform, Disk, Listener {

    /** Set this system property to true to do without the internals. */
    private static final String SWITCH = "evenkeel.noInternals";

    private final Plugin plugin;
    /** The version of the game that brought shulkers also gave the boat to its driver. */
    private final boolean driverMovesBoats = Arrays.stream(EntityType.values()).anyMatch(type ->
        type.name().equals("SHULKER")
    );
    /** At most one of these two can be reached. */
    private Internals internals;
    private PaperInternals paper;
    private String missing;
    /** By identity, because an entity's hash changes with its id when it changes world. */
    private final Map<Boat, BukkitBoat> boats = new IdentityHashMap<>();

    BukkitPlatform(Plugin plugin) {
        this.plugin = plugin;
        try {
            if (Boolean.getBoolean(SWITCH)) missing = SWITCH + " is set";
            else if (!driverMovesBoats) internals = new Internals(plugin);
            else if (CheckedPaper.includes(paperVersion())) paper = new PaperInternals();
            else missing = "it has not been checked on Minecraft " + paperVersion();
        } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
            missing = error.toString();
        }
        for (World world : Bukkit.getWorlds()) world.getEntitiesByClass(Boat.class).forEach(this::wrap);
    }

    private static String paperVersion() throws ReflectiveOperationException {
        return (String) Bukkit.class.getMethod("getMinecraftVersion").invoke(null);
    }

    BukkitBoat wrap(Boat boat) {
        return boats.computeIfAbsent(boat, entity ->
            paper == null ? new BukkitBoat(entity, internals) : new PaperBoat(entity, paper)
        );
    }

    /** The core sees no paused boat, and what it withholds is paused once it has finished. */
    void around(Runnable core) {
        if (internals != null) internals.events.restore();
        boats.values().removeIf(boat -> !boat.isValid());
        boats.values().forEach(BukkitBoat::resume);
        core.run();
        boats.values().forEach(BukkitBoat::pauseIfWithheld);
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onUpdate(VehicleUpdateEvent event) {
        if (internals != null) internals.events.restore();
        if (event.getVehicle() instanceof Boat) wrap((Boat) event.getVehicle()).ticked();
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onMove(VehicleMoveEvent event) {
        if (event.getVehicle() instanceof Boat) wrap((Boat) event.getVehicle()).noticePush();
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onCollision(VehicleEntityCollisionEvent event) {
        if (event.getVehicle() instanceof Boat) wrap((Boat) event.getVehicle()).bumpedBy(event.getEntity());
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onExit(VehicleExitEvent event) {
        if (event.getVehicle() instanceof Boat) wrap((Boat) event.getVehicle()).exited();
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public List<BukkitBoat> boats() {
        return new ArrayList<>(boats.values());
    }

    @Override
    public String missingInternals() {
        return missing;
    }

    @Override
    public boolean driverMovesBoats() {
        return driverMovesBoats;
    }

    @Override
    public Terrain terrainAt(Place place) {
        World world = Bukkit.getWorld(place.world);
        if (
            world == null || !world.isChunkLoaded(Places.chunkOf(place.x), Places.chunkOf(place.z))
        ) return Terrain.SOLID;
        if (place.y < 0 || place.y >= world.getMaxHeight()) return Terrain.OPEN;
        Material type = world.getBlockAt((int) Math.floor(place.x), (int) place.y, (int) Math.floor(place.z)).getType();
        if (type == Material.WATER || type.name().equals("STATIONARY_WATER")) return Terrain.WATER;
        return type.isSolid() ? Terrain.SOLID : Terrain.OPEN;
    }

    /** The chunks on all sides too, without which Spigot does not tick an entity. */
    @Override
    public void load(Place place) {
        World world = Bukkit.getWorld(place.world);
        for (int i = 0; world != null && i < 9; i++) {
            world.loadChunk(Places.chunkOf(place.x) + i / 3 - 1, Places.chunkOf(place.z) + (i % 3) - 1);
        }
    }

    @Override
    public Disk disk() {
        return this;
    }

    @Override
    public int viewDistance() {
        return Bukkit.getViewDistance();
    }

    @Override
    public Path worldFolder(String world) {
        return Bukkit.getWorldContainer().toPath().resolve(world);
    }

    @Override
    public Path dataFolder() {
        return plugin.getDataFolder().toPath();
    }

    @Override
    public void info(String message) {
        plugin.getLogger().info(message);
    }

    @Override
    public void warn(String message) {
        plugin.getLogger().warning(message);
    }
}
