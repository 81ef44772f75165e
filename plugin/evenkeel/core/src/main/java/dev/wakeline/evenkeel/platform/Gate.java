package dev.wakeline.evenkeel.platform;

import java.util.List;

/** Holds a driver's packets before the server sees them, from Minecraft 1.9 on. Their order never changes. */
public interface Gate {
    /** Decides when packets may pass. It is called on the connection's thread, except where a method says otherwise. */
    interface Keeper {
        void arrive(Arrival arrival);

        /** Those that may pass now. */
        List<Arrival> release();

        /** On the main thread, once the server has handled an arrival that {@link Arrival#isFollowed}. */
        void handled(Arrival arrival);

        /** The client is being told where its boat is, and will answer with one move more. */
        void placeSent();
    }

    /** Has the keeper asked what may pass. */
    void poll();

    /** Puts the client's boat where the server's is. It keeps its speed. */
    void sendPlace();

    /** Does what the game does with a sneaking rider. Other plugins may keep them in. */
    void letOutIfSneaking();

    /** Asks the keeper one last time. */
    void close();
}
