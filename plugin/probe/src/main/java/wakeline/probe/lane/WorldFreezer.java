package wakeline.probe.lane;

import dev.wakeline.reflect.Reflect;
import org.bukkit.World;
import org.bukkit.entity.FallingBlock;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockPhysicsEvent;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.FoodLevelChangeEvent;
import org.bukkit.event.entity.ItemSpawnEvent;
import org.bukkit.event.weather.WeatherChangeEvent;
import org.bukkit.event.world.WorldInitEvent;
import wakeline.probe.era.Era;

/** Stops all that the world does by itself or by chance. Even a dropped item is solid to a boat. */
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

    @EventHandler
    public void onWorld(WorldInitEvent event) {
        World world = event.getWorld();
        Era.CURRENT.prepare(world);
        world.setKeepSpawnInMemory(false);
        world.setStorm(false);
        world.setThundering(false);
        for (String rule : RULES) {
            String[] parts = rule.split("=");
            if (world.isGameRule(parts[0])) Reflect.invoke(world, "setGameRuleValue", parts[0], parts[1]);
        }
    }

    @EventHandler
    public void onCreature(CreatureSpawnEvent event) {
        // Plugins spawn as CUSTOM, and commands as DEFAULT.
        SpawnReason reason = event.getSpawnReason();
        if (reason != SpawnReason.CUSTOM && reason != SpawnReason.DEFAULT) event.setCancelled(true);
    }

    @EventHandler
    public void onDrop(ItemSpawnEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void onDamage(EntityDamageEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void onHunger(FoodLevelChangeEvent event) {
        event.setCancelled(true);
    }

    @EventHandler
    public void onWeather(WeatherChangeEvent event) {
        if (event.toWeatherState()) event.setCancelled(true);
    }

    @EventHandler
    public void onFlow(BlockFromToEvent event) {
        event.setCancelled(true);
    }

    // Still water that is updated by a neighbour starts to flow.
    @EventHandler
    public void onNeighbourChange(BlockPhysicsEvent event) {
        if (event.getBlock().isLiquid()) event.setCancelled(true);
    }

    @EventHandler
    public void onSandFall(EntityChangeBlockEvent event) {
        if (event.getEntity() instanceof FallingBlock) event.setCancelled(true);
    }
}
