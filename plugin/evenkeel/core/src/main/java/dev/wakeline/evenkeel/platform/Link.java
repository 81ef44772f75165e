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
    void mark(double height);

    /** The same, but it puts the rider at x and z too. */
    void markAt(double x, double height, double z);

    /** Sends a position that only raises the rider by so much. The client answers with where it then shows them. */
    void nudge(double rise);

    /** For this client alone. The server's boat keeps its own. */
    void setShownVelocity(Velocity velocity);

    /** Makes the client forget its boat, take it in again, and sit in it. The server's rider stays seated. */
    void renewBoat();

    /** Tells the server that the client has confirmed its last teleport, because the guard keeps that from it. */
    void confirmTeleport();

    /** Has the server judge the rider's next step from where they are now, not from where their last packet found them. */
    void notePlace();

    void close();
}
