package wakeline.probe.link;

import java.util.concurrent.locks.LockSupport;

/** The probe's own time, in milliseconds. On the wall clock, the harness finds the offset to its clock by pings. */
public final class Clock {

    public static final double TICK_MS = 50;
    private static final long ORIGIN = System.nanoTime();

    private Clock() {}

    public static double now() {
        return Agent.KEEPS_TIME ? Agent.now() : (System.nanoTime() - ORIGIN) / 1e6;
    }

    /** Returns early if the thread is unparked. */
    public static void parkUntil(double time) {
        LockSupport.parkNanos((long) Math.ceil((time - now()) * 1e6));
    }

    public static void sleepUntil(double time) {
        while (now() < time) parkUntil(time);
    }
}
