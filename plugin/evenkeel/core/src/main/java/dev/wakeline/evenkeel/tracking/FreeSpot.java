package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Place;
import dev.wakeline.evenkeel.platform.Platform;
import dev.wakeline.evenkeel.platform.Terrain;

/** Where a rider can wait by a boat without being in a wall. */
final class FreeSpot {

    private static final int[][] OFFSETS = {
        { 0, 0 },
        { 1, 0 },
        { -1, 0 },
        { 0, 1 },
        { 0, -1 },
        { 2, 0 },
        { -2, 0 },
        { 0, 2 },
        { 0, -2 },
    };
    private static final double DECK = 0.6;

    private FreeSpot() {}

    static Place near(Platform platform, Place boat) {
        for (int[] offset : OFFSETS) {
            Place feet = boat.plus(offset[0], DECK, offset[1]);
            if (
                isFree(platform, feet) && isFree(platform, feet.plus(0, 1, 0)) && isFree(platform, feet.plus(0, 1.8, 0))
            ) return feet;
        }
        // In a low tunnel, the seat itself is the one place known to have room.
        return boat.plus(0, -DECK, 0);
    }

    private static boolean isFree(Platform platform, Place place) {
        return platform.terrainAt(place) != Terrain.SOLID;
    }
}
