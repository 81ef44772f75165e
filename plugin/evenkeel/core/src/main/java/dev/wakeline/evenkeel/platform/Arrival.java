package dev.wakeline.evenkeel.platform;

/** One packet at a {@link Gate}. */
public final class Arrival {

    public enum Kind {
        /** The driver says where the boat is. */
        MOVE,
        /** A move that the server is not to see. It still counts for the server's limit on packets. */
        DROPPED_MOVE,
        /** A press of the sneak key. */
        SNEAK,
        OTHER,
    }

    public final Object packet;
    public final double x;
    public final double y;
    public final double z;
    public Kind kind;
    /** For a move: the step from the one before, and the length of all steps up to it. */
    public Velocity step = Velocity.ZERO;
    public double way;
    /** For a move that no boat makes from the one before. It waits to be compared with the server's boat. */
    public boolean isLeap;

    public Arrival(Object packet, Kind kind) {
        this(packet, kind, 0, 0, 0);
    }

    public Arrival(Object packet, Kind kind, double x, double y, double z) {
        this.packet = packet;
        this.kind = kind;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public Velocity stepFrom(Arrival before) {
        return new Velocity(x - before.x, y - before.y, z - before.z);
    }

    /** Whether the keeper wants to hear when the server has handled it. */
    public boolean isFollowed() {
        return kind == Kind.MOVE || kind == Kind.SNEAK;
    }
}
