package wakeline.probe.lane;

import java.io.File;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.bukkit.World;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.world.WorldInitEvent;
import org.bukkit.event.world.WorldSaveEvent;
import wakeline.probe.era.current.Current;
import wakeline.probe.link.Reflect;

/** Stops what the world does by itself. What a plugin, a command or a player sets off takes its course. */
public final class WorldFreezer implements Listener {

    /** Those that a version has are set. 1.21.11 renamed them all. */
    private static final String[] RULES = String.join(
        " ",
        "randomTickSpeed=0 doMobSpawning=false doDaylightCycle=false doFireTick=false mobGriefing=false",
        "doWeatherCycle=false announceAdvancements=false",
        "random_tick_speed=0 spawn_mobs=false advance_time=false fire_spread_radius_around_player=0 mob_griefing=false",
        "advance_weather=false show_advancement_messages=false",
        // At sea each login would search the whole radius for dry land, and load 600 chunks for it.
        "spawnRadius=0 respawn_radius=0"
    ).split(" ");

    private static final String QUIETED = "wakeline-quieted";

    private final Set<UUID> known = new HashSet<>();
    /** The marks of the worlds that have not been saved since they were given the rules. */
    private final Set<File> unsaved = new HashSet<>();

    @EventHandler
    public void onWorld(WorldInitEvent event) {
        World world = event.getWorld();
        // A warm server tells each ride's plugins of its worlds again.
        if (!known.add(world.getUID())) return;
        Current.ERA.prepare(world);
        world.setKeepSpawnInMemory(false);
        // A prepared world has the rules and the weather that its operator left.
        if (!markOf(world).mkdirs()) return;
        unsaved.add(markOf(world));
        world.setStorm(false);
        world.setThundering(false);
        // Before 1.11 no game rule holds the weather.
        world.setWeatherDuration(Integer.MAX_VALUE);
        world.setThunderDuration(Integer.MAX_VALUE);
        for (String rule : RULES) {
            String[] parts = rule.split("=");
            if (world.isGameRule(parts[0])) Reflect.invoke(world, "setGameRuleValue", parts[0], parts[1]);
        }
    }

    @EventHandler
    public void onSave(WorldSaveEvent event) {
        unsaved.remove(markOf(event.getWorld()));
    }

    /** After a crash, those worlds need the rules again. */
    public void unmarkUnsaved() {
        unsaved.forEach(File::delete);
    }

    private static File markOf(World world) {
        return new File(world.getWorldFolder(), QUIETED);
    }

    /** The animals that a new chunk comes with are nobody's doing, and no game rule stops them. */
    @EventHandler
    public void onCreature(CreatureSpawnEvent event) {
        if (event.getSpawnReason().name().equals("CHUNK_GEN")) event.setCancelled(true);
    }
}
