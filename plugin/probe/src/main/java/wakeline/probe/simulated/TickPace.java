package wakeline.probe.simulated;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import wakeline.probe.link.Reflect;

/**
 * Brings the server's tick loop to one state. Its debt and its phase are local variables, which no snapshot reaches,
 * but it forgets them when it is left alone. Each method is called at the ends of ticks until it returns true.
 */
final class TickPace {

    private static final long NANOS_PER_MS = 1_000_000;
    private static final long TICK_NANOS = 50 * NANOS_PER_MS;
    /** Paper 1.8 ticks in pairs, one late and one at once. */
    private static final int STEADY_TICKS = 6;
    private static final int MOST_TICKS = 5000;

    private long lastEnd;
    private long endBefore;
    private int ticks;
    private int steadyTicks;
    private int ticksLeft = -1;
    private long firstRetraced;
    private int retraced;

    /** Makes the next tick late, and start on a whole millisecond. Servers round their clock down to those. */
    boolean align() {
        parkUntil((System.nanoTime() / NANOS_PER_MS) * NANOS_PER_MS + 2 * TICK_NANOS);
        return true;
    }

    boolean isSteady() {
        if (ticksLeft > 0) return --ticksLeft == 0;
        if (++ticks > MOST_TICKS) throw new IllegalStateException("The server's ticks did not become steady.");
        long now = System.nanoTime();
        steadyTicks = now - endBefore == 2 * TICK_NANOS ? steadyTicks + 1 : 0;
        if (steadyTicks >= STEADY_TICKS && now - lastEnd >= TICK_NANOS) {
            // One of the next two ticks then samples the rate, which starts the span of the next sample.
            Reflect.write(ServerClasses.minecraftServer(), "currentTick", -1);
            ticksLeft = 2;
        }
        endBefore = lastEnd;
        lastEnd = now;
        return false;
    }

    /** Ends its ticks at these times, which count from the first. So the loop comes to the state that it had after them. */
    boolean retraces(List<Long> ends) {
        if (retraced == 0) firstRetraced = System.nanoTime();
        parkUntil(firstRetraced + ends.get(retraced));
        return ++retraced == ends.size();
    }

    private static void parkUntil(long time) {
        while (System.nanoTime() < time) LockSupport.parkNanos(time - System.nanoTime());
    }
}
