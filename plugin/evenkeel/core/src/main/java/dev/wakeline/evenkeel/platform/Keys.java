package dev.wakeline.evenkeel.platform;

/** What one steer packet holds. */
public final class Keys {

    public static final Keys NONE = new Keys(0, 0, false);

    public final float forward;
    /** Positive is to the left. */
    public final float strafe;
    public final boolean sneak;

    /** The game ignores a value beyond 1, and so a replay must. */
    public Keys(float forward, float strafe, boolean sneak) {
        this.forward = Math.abs(forward) <= 1 ? forward : 0;
        this.strafe = Math.abs(strafe) <= 1 ? strafe : 0;
        this.sneak = sneak;
    }
}
