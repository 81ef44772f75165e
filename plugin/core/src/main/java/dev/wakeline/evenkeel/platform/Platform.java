package dev.wakeline.evenkeel.platform;

import java.util.Collection;

/** All that the core knows of a server. Everything is called on the server's main thread. */
public interface Platform {
    long nanoTime();

    /** The live boats. A boat is the same object for as long as it lives, even across worlds. */
    Collection<? extends Boat> boats();

    /** Whether the game's own boat tick, tracker and connections can be reached. */
    boolean hasInternals();

    /** A chunk that is not loaded counts as solid. */
    Terrain terrainAt(Place place);

    /** Loads the chunks that a boat there would touch. */
    void load(Place place);

    /** Null on a server that keeps no world on disk. */
    Disk disk();

    void info(String message);

    void warn(String message);
}
