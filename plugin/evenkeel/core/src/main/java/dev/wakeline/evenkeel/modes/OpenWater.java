package dev.wakeline.evenkeel.modes;

import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Terrain;
import java.util.HashMap;
import java.util.Map;

/** How far a boat could float along a straight line. */
final class OpenWater {

    static final double STEP = 0.25;
    /** Slightly less than the hull's, so that a wall that it touches does not count. */
    private static final double HALF_WIDTH = 0.749;
    private static final double HEIGHT = 0.6;
    /** A bobbing hull comes close to the surface, so the water is looked for a little under it. */
    private static final double DRAUGHT = 0.125;

    private final Platform platform;
    private final Map<Long, Boolean> columns = new HashMap<>();

    private OpenWater(Platform platform) {
        this.platform = platform;
    }

    /** The last place on the way that has water under all of the hull and nothing solid in it; else the start. */
    static Place furthest(Platform platform, Place from, double dx, double dz) {
        OpenWater water = new OpenWater(platform);
        int steps = (int) Math.ceil(Math.hypot(dx, dz) / STEP);
        Place reached = from;
        for (int step = 1; step <= steps; step++) {
            Place next = from.plus((dx * step) / steps, 0, (dz * step) / steps);
            if (!water.floats(next)) break;
            reached = next;
        }
        return reached;
    }

    private boolean floats(Place at) {
        for (long x = (long) Math.floor(at.x - HALF_WIDTH); x <= at.x + HALF_WIDTH; x++) {
            for (long z = (long) Math.floor(at.z - HALF_WIDTH); z <= at.z + HALF_WIDTH; z++) {
                Place column = new Place(at.world, x + 0.5, at.y, z + 0.5);
                if (!columns.computeIfAbsent((x << 32) + z, key -> isClear(column))) return false;
            }
        }
        return true;
    }

    private boolean isClear(Place column) {
        return (
            platform.terrainAt(column.plus(0, -DRAUGHT, 0)) == Terrain.WATER &&
            platform.terrainAt(column.plus(0, HEIGHT, 0)) != Terrain.SOLID
        );
    }
}
