package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Keys;
import dev.wakeline.evenkeel.platform.Signal;

/** One tick of the rider's client. */
public final class Input {

    public final float yaw;
    public final Keys keys;
    /** The keys of the tick before, which are the ones that pushed the client's boat in this one. */
    public final Keys acting;
    /** False if the client ran it before it heard of the last {@link RiderClient#sync}. */
    public final boolean current;
    /** Where the client showed the rider just before this tick, if it was asked. Else null. */
    public final Signal answer;

    Input(float yaw, Keys keys, Keys acting, boolean current, Signal answer) {
        this.yaw = yaw;
        this.keys = keys;
        this.acting = acting;
        this.current = current;
        this.answer = answer;
    }

    /** The next tick, if the rider changes nothing. */
    public Input repeated() {
        return new Input(yaw, keys, keys, current, null);
    }

    Input outdated() {
        return new Input(yaw, keys, acting, false, null);
    }

    public boolean steersAs(Input other) {
        return yaw == other.yaw && acting.forward == other.acting.forward && acting.strafe == other.acting.strafe;
    }
}
