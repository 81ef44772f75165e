package dev.wakeline.evenkeel.platform;

/** One packet that passed through a link. */
public final class Signal {

    public enum Kind {
        /** A movement packet with a yaw and no position. */
        LOOK,
        /** A movement packet with a position. */
        POSITION,
        /** A movement packet with neither. */
        IDLE,
        STEER,
        /** The server told the client to leave its seat. */
        UNSEATED,
    }

    public final Kind kind;
    public final long nanos;
    public final double x;
    public final double y;
    public final double z;
    public final float yaw;
    public final Keys keys;

    private Signal(Kind kind, long nanos, double x, double y, double z, float yaw, Keys keys) {
        this.kind = kind;
        this.nanos = nanos;
        this.x = x;
        this.y = y;
        this.z = z;
        this.yaw = yaw;
        this.keys = keys;
    }

    public static Signal look(long nanos, float yaw) {
        return new Signal(Kind.LOOK, nanos, 0, 0, 0, yaw, Keys.NONE);
    }

    /** The yaw is NaN if the packet had none. */
    public static Signal position(long nanos, double x, double y, double z, float yaw) {
        return new Signal(Kind.POSITION, nanos, x, y, z, yaw, Keys.NONE);
    }

    public static Signal idle(long nanos) {
        return new Signal(Kind.IDLE, nanos, 0, 0, 0, Float.NaN, Keys.NONE);
    }

    public static Signal steer(long nanos, Keys keys) {
        return new Signal(Kind.STEER, nanos, 0, 0, 0, Float.NaN, keys);
    }

    public static Signal unseated(long nanos) {
        return new Signal(Kind.UNSEATED, nanos, 0, 0, 0, Float.NaN, Keys.NONE);
    }
}
