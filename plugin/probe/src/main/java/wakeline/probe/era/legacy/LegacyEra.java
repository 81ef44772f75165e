package wakeline.probe.era.legacy;

import static wakeline.probe.era.legacy.Internals.handle;
import static wakeline.probe.era.legacy.Internals.type;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Predicate;
import org.bukkit.Bukkit;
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
import wakeline.probe.era.NumberedBlocks;
import wakeline.probe.link.Reflect;

/** Spigot and Paper 1.8.8, through their internals. */
public final class LegacyEra implements Era {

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

    /** Here `save-all flush` never returns. */
    @Override
    public void saveWorlds() {
        for (World world : Bukkit.getWorlds()) world.save();
        finishSaving();
    }

    @Override
    public void finishSaving() {
        Reflect.invoke(Reflect.attempt(() -> type("FileIOThread").getMethod("a").invoke(null)), "b");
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
        NumberedBlocks.set(block, id, data);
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
}
