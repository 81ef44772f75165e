package dev.wakeline.evenkeel.tracking;

import dev.wakeline.evenkeel.platform.Keys;

/** One tick of the rider's client. */
public final class Input {

    public final float yaw;
    public final Keys keys;
    /** The keys of the tick before, which are the ones that pushed the client's boat in this one. */
    public final Keys acting;
    /** False if the client ran it before it heard of the last {@link RiderClient#sync}. */
    public final boolean current;
    /** Where the client showed the rider just before this tick, if it was asked. Else null. */
    public final Answer answer;

    Input(float yaw, Keys keys, Keys acting, boolean current, Answer answer) {
        this.yaw = yaw;
        this.keys = keys;
        this.acting = acting;
        this.current = current;
        this.answer = answer;
    }

    Input outdated() {
        return new Input(yaw, keys, acting, false, null);
    }
}
