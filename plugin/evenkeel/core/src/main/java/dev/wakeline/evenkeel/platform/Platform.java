package dev.wakeline.evenkeel.platform;

import java.util.Collection;

/** All that the core knows of a server. Everything is called on the server's main thread. */
public interface Platform {
    long nanoTime();

    /** The live boats. A boat is the same object for as long as it lives, even across worlds. */
    Collection<? extends Boat> boats();

    /** Why the game's own boat tick, tracker and connections can't be reached, or null if they can. */
    String missingInternals();

    default boolean hasInternals() {
        return missingInternals() == null;
    }

    /** From Minecraft 1.9 on, the driver's client moves the boat, and the server only checks each move. */
    default boolean driverMovesBoats() {
        return false;
    }

    /** A chunk that is not loaded counts as solid. */
    Terrain terrainAt(Place place);

    /** Loads the chunks that a boat there would touch. */
    void load(Place place);

    /** In chunks. */
    int viewDistance();

    /** Null on a server that keeps no world on disk. */
    Disk disk();

    void info(String message);

    void warn(String message);
}
