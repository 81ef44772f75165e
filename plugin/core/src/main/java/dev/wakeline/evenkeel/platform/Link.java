package dev.wakeline.evenkeel.platform;

import java.util.List;

/** A hook on one rider's connection, for one boat. Every call takes effect in order with the server's own packets. */
public interface Link {
    void guard(Guard guard);

    /** The packets that were seen since the last call, in order. */
    List<Signal> drain();

    /**
     * Sends a position that changes nothing but the rider's height, which the seat puts right within a tick. The client
     * answers with where it shows the rider, and with this very height, by which the answer is known.
     */
    void ask(double height);

    /** Tells the server that the client has confirmed its last teleport, because the guard keeps that from it. */
    void confirmTeleport();

    void close();
}
