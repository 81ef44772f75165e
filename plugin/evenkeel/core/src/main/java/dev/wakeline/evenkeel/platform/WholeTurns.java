package dev.wakeline.evenkeel.platform;

/**
 * A position packet wraps the client's yaw to within 360 degrees, but not the yaw that frames are blended from, so the
 * view flashes. A packet that itself takes off the whole turns leaves nothing to wrap.
 */
public final class WholeTurns {

    /** Leaves 160 degrees for the rider to turn while a packet travels. */
    private static final float UNWOUND_BEYOND = 200;

    /** What the client's yaw will be when it has had all that was sent. */
    private float yaw;
    /** Sent, and not yet seen in the client's packets. */
    private float underWay;

    public void heard(float clientYaw) {
        if (!Float.isFinite(clientYaw)) return;
        if (Math.abs(clientYaw - yaw) < 180) underWay = 0;
        yaw = clientYaw + underWay;
    }

    /** The relative yaw for a position packet that is being sent. */
    public float unwind() {
        if (Math.abs(yaw) <= UNWOUND_BEYOND) return 0;
        float turns = (float) (-360 * Math.rint(yaw / 360));
        yaw += turns;
        underWay += turns;
        return turns;
    }
}
