package wakeline.probe.tick;

import wakeline.probe.era.current.Current;
import wakeline.probe.link.Clock;

/**
 * Whether the server's tick loop has forgotten earlier lag. It runs late ticks back to back until
 * it has caught up. It drops a debt of over 2 s instead, but not twice in 300 ticks. Either would carry one ride's lag
 * into the next. Paper from 1.21.9 on makes up five ticks at most, so it has no such debt to drop.
 */
public final class TickDebt {

    private static final double DROPPED_OVER_MS = 2000;
    private static final int TICKS_BETWEEN_DROPS = 300;
    /** A tick that starts so long after a short one was waited for, which a server in debt never does. */
    private static final double PACED_MS = 0.9 * Clock.TICK_MS;
    private static final double SHORT_MS = 0.5 * Clock.TICK_MS;
    private static final int PACED_TICKS = 2;

    private final boolean keepsLongDebts = Current.ERA.keepsLongTickDebts();
    private double beganAt = Clock.now();
    private double endedAt = beganAt;
    private double debtMs;
    private int pacedTicks;
    private int ticksUntilDropAllowed;

    /** Before the throttle's sleep. */
    public void beginTick() {
        double now = Clock.now();
        boolean paced = now - beganAt >= PACED_MS && endedAt - beganAt < SHORT_MS;
        pacedTicks = paced ? pacedTicks + 1 : 0;
        debtMs = pacedTicks >= PACED_TICKS ? 0 : Math.max(0, debtMs + now - beganAt - Clock.TICK_MS);
        ticksUntilDropAllowed = debtMs > DROPPED_OVER_MS ? TICKS_BETWEEN_DROPS : Math.max(0, ticksUntilDropAllowed - 1);
        beganAt = now;
    }

    public void endTick() {
        endedAt = Clock.now();
    }

    public boolean isClear() {
        return pacedTicks >= PACED_TICKS && (ticksUntilDropAllowed == 0 || !keepsLongDebts);
    }
}
