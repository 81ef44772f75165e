package wakeline.probe.era;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Predicate;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.generator.ChunkGenerator;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import wakeline.probe.era.legacy.LegacyEra;

/** All that the probe does differently from one game version to another. The rest uses only API that all have. */
public interface Era {
    Era CURRENT = new LegacyEra();
    int SEA_SURFACE = 8;

    /** Calls `begin` before each tick's other tasks, and `end` after its connections. Running the result ends that. */
    Runnable hookTicks(Plugin probe, Runnable begin, Runnable end);

    /** From `begin`: the entities that miss this tick. `shared` says that several lanes have boats on the server. */
    void skipEntities(Predicate<Entity> skipped, boolean shared);

    /** Bedrock, stone and four layers of water, whose top is at `surface`. */
    ChunkGenerator sea(int surface);

    /** Before any of its chunks is loaded. */
    void prepare(World world);

    /** Frees a chunk without the cost of saving it. */
    void discardChunk(World world, int x, int z);

    /** Tells no neighbour. The block is given by name, and also by id and data if the version has those. */
    void setBlock(Block block, String name, int id, byte data);

    Boat spawnBoat(Location at);

    ItemStack boatItem();

    void removeAtOnce(Entity entity);

    /** What stopped a boat that is breaking. */
    List<JsonObject> contactsOf(Boat boat);
}
