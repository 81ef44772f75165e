package dev.wakeline.evenkeel.platform;

/** In blocks a tick. */
public final class Velocity {

    public static final Velocity ZERO = new Velocity(0, 0, 0);

    public final double x;
    public final double y;
    public final double z;

    public Velocity(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** Horizontal, so that bobbing does not count. */
    public double speed() {
        return Math.sqrt(x * x + z * z);
    }
}
