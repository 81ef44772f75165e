package wakeline.probe.era.modern;

import java.util.Random;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.generator.ChunkGenerator;

/** The game's flat generator is configured differently in every few versions. Bukkit's is the same in all. */
final class ModernSea extends ChunkGenerator {

    /** The x and z of the world's spawn: in the middle of a region far from every lane, since the server makes its chunks. */
    static final int SPAWN = -7928;
    private static final int DEPTH = 4;

    final int surface;
    private final Material stillWater;

    ModernSea(int surface) {
        this.surface = surface;
        Material beforeFlattening = Material.getMaterial("STATIONARY_WATER");
        stillWater = beforeFlattening != null ? beforeFlattening : Material.WATER;
    }

    @Override
    @SuppressWarnings("deprecation")
    public ChunkData generateChunkData(World world, Random random, int x, int z, BiomeGrid biomes) {
        ChunkData chunk = createChunkData(world);
        int bedrock = Math.min(0, surface - DEPTH - 1);
        chunk.setRegion(0, bedrock, 0, 16, bedrock + 1, 16, Material.BEDROCK);
        chunk.setRegion(0, bedrock + 1, 0, 16, surface - DEPTH, 16, Material.STONE);
        chunk.setRegion(0, surface - DEPTH, 0, 16, surface, 16, stillWater);
        return chunk;
    }

    @Override
    public Location getFixedSpawnLocation(World world, Random random) {
        return new Location(world, SPAWN, surface, SPAWN);
    }
}
