package wakeline.probe.era.legacy;

import com.google.gson.JsonObject;
import dev.wakeline.reflect.Reflect;
import java.util.List;
import java.util.function.Predicate;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import wakeline.probe.era.Era;

/** Spigot and Paper 1.8.8, through their internals. */
public final class LegacyEra implements Era {

    private static final int FLOWING_WATER = 8;
    private static final int FLOWING_LAVA = 10;

    private final LegacyTicks ticks = new LegacyTicks();

    @Override
    public boolean clientMovesBoats() {
        return false;
    }

    @Override
    public Runnable hookTicks(Plugin probe, Runnable begin, Runnable end) {
        return ticks.hook(probe, begin, end);
    }

    @Override
    public void skipEntities(Predicate<Entity> skipped, boolean shared) {
        ticks.skip(skipped, shared);
    }

    @Override
    public ChunkGenerator sea(int surface) {
        return new LegacySea(surface);
    }

    @Override
    public void prepare(World world) {
        if (world.getGenerator() instanceof LegacySea) ChunkCopier.install(world);
    }

    @Override
    public int minHeight(World world) {
        return 0;
    }

    @Override
    public void holdChunk(World world, int x, int z) {
        world.getChunkAt(x, z);
    }

    @Override
    public void discardChunk(World world, int x, int z) {
        if (world.isChunkLoaded(x, z)) Reflect.invoke(world, "unloadChunk", x, z, false, false);
    }

    @Override
    public void setBlock(Block block, String name, int id, byte data) {
        // Each flowing liquid has a still twin with the next id, which carries a boat alike but keeps its level.
        Reflect.invoke(block, "setTypeIdAndData", id == FLOWING_WATER || id == FLOWING_LAVA ? id + 1 : id, data, false);
    }

    /** Bukkit's spawn() drops a boat's yaw. */
    @Override
    public Boat spawnBoat(Location at, String kind) {
        Object world = handle(at.getWorld());
        Object boat = Reflect.attempt(() ->
            type("EntityBoat")
                .getConstructor(type("World"), double.class, double.class, double.class)
                .newInstance(world, at.getX(), at.getY(), at.getZ())
        );
        Reflect.write(boat, "yaw", at.getYaw());
        Reflect.invoke(world, "addEntity", boat);
        return Reflect.invoke(boat, "getBukkitEntity");
    }

    @Override
    public ItemStack boatItem(String kind) {
        return new ItemStack(Material.valueOf("BOAT"));
    }

    @Override
    public double boatDraft() {
        return 0.125;
    }

    @Override
    public void teleportRidden(Boat boat, Location to) {
        boat.teleport(to);
    }

    /** Bukkit's remove() leaves this to the entity loop, which then skips some other entity. */
    @Override
    public void removeAtOnce(Entity entity) {
        Reflect.invoke(handle(entity.getWorld()), "removeEntity", handle(entity));
    }

    @Override
    public List<JsonObject> contactsOf(Boat boat) {
        return Contacts.of(boat);
    }

    static Object handle(Object wrapper) {
        return Reflect.invoke(wrapper, "getHandle");
    }

    static Class<?> type(String name) {
        return Reflect.attempt(() -> Class.forName("net.minecraft.server.v1_8_R3." + name));
    }
}
