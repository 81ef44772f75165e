package wakeline.probe.era;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Predicate;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/** All that the probe does differently from one game version to another. The rest uses only API that all have. */
public interface Era {
    int SEA_SURFACE = 8;

    /** If so, the server takes a boat's moves between its ticks, and their timing decides what it refuses. */
    boolean clientMovesBoats();

    /** Whether the server's loop makes up for seconds of lag, and not just for a few ticks. */
    default boolean keepsLongTickDebts() {
        return true;
    }

    /** Calls `begin` before each tick's other tasks, and `end` after its connections. Running the result ends that. */
    Runnable hookTicks(Plugin probe, Runnable begin, Runnable end);

    /** From `begin`: the entities that miss this tick. `shared` says that several lanes have boats on the server. */
    void skipEntities(Predicate<Entity> skipped, boolean shared);

    /** As if it were typed, with the same answer to a mistake. */
    default void runInConsole(String command) {
        Bukkit.dispatchCommand(Bukkit.getConsoleSender(), command);
    }

    /** Bedrock, stone and four layers of water, whose top is at `surface`. */
    ChunkGenerator sea(int surface);

    /** Before any of its chunks is loaded. */
    void prepare(World world);

    /** Returns when all is on disk. */
    default void saveWorlds() {
        Bukkit.dispatchCommand(Bukkit.getConsoleSender(), "minecraft:save-all flush");
    }

    /** Returns when the chunks that wait to be written have been. */
    default void finishSaving() {}

    /** The lowest y that holds a block. */
    int minHeight(World world);

    /** Loads a chunk. It stays loaded until it is discarded, if its unload events are cancelled where they can be. */
    void holdChunk(World world, int x, int z);

    /** While true, the server does not pace the chunks that it sends. From any thread. */
    default void sendChunksAtOnce(boolean atOnce) {}

    /** Frees a chunk without the cost of saving it. */
    void discardChunk(World world, int x, int z);

    /** Tells no neighbour, so nothing flows or falls. The block is given by name, and also by id and data if the version has those. */
    void setBlock(Block block, String name, int id, byte data);

    /** `kind` is the name of the boat's item, such as `birch_chest_boat`. Null is the plain oak boat. */
    Boat spawnBoat(Location at, String kind);

    ItemStack boatItem(String kind);

    /** How far under the surface a floating boat has its underside. */
    double boatDraft();

    /** With the rider in it, if the API can. The server may refuse. */
    void teleportRidden(Boat boat, Location to);

    void removeAtOnce(Entity entity);

    /** What stopped a boat that is breaking. */
    List<JsonObject> contactsOf(Boat boat);
}
