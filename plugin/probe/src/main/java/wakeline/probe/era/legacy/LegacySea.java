package wakeline.probe.era.legacy;

import java.util.Arrays;
import java.util.Random;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.generator.ChunkGenerator;

/** The game's flat generator would walk all 256 layers of every chunk. */
final class LegacySea extends ChunkGenerator {

    private static final int DEPTH = 4;
    private static final byte STONE = 1;
    private static final byte BEDROCK = 7;
    private static final byte STILL_WATER = 9;
    private static final int LAYER = 16 * 16;

    private final int surface;
    private final byte[][] sections = new byte[16][];

    LegacySea(int surface) {
        this.surface = surface;
        for (int y = 0; y < surface; y++) {
            if (y % 16 == 0) sections[y / 16] = new byte[16 * LAYER];
            byte block = y == 0 ? BEDROCK : y < surface - DEPTH ? STONE : STILL_WATER;
            Arrays.fill(sections[y / 16], (y % 16) * LAYER, ((y % 16) + 1) * LAYER, block);
        }
    }

    // No @Override, because later versions of the API lack this method.
    public byte[][] generateBlockSections(World world, Random random, int x, int z, BiomeGrid biomes) {
        return sections;
    }

    @Override
    public Location getFixedSpawnLocation(World world, Random random) {
        return new Location(world, 0, surface, 0);
    }
}
