package wakeline.probe;

import java.util.concurrent.locks.LockSupport;

/** Sleeps the main thread to a schedule, and times how well that went. */
final class Throttle {

    private final Thread main = Thread.currentThread();
    private volatile Schedule schedule = new Holds(new double[0][], 1);
    private volatile boolean asleep;
    private volatile double leftAt = Clock.now();
    private double lateMs;
    private double sleptMs;

    /** From any thread. A tick that is being held goes over to the new schedule. */
    void follow(Schedule replacement) {
        schedule = replacement;
        LockSupport.unpark(main);
    }

    void hold() {
        double arrivedAt = Clock.now();
        double due = leftAt + Clock.TICK_MS;
        asleep = true;
        Schedule followed;
        do {
            followed = schedule;
            double until = followed.holdUntil(Clock.now());
            if (Double.isNaN(until)) break;
            due = until;
            while (Clock.now() < until && schedule == followed) Clock.parkUntil(until);
        } while (schedule != followed);
        leave();
        lateMs = Math.max(0, leftAt - due);
        sleptMs = leftAt - arrivedAt;
    }

    /** A sleep on top of this tick's hold. The rest of the schedule waits for it. */
    void freeze(double ms) {
        double from = Clock.now();
        asleep = true;
        Clock.sleepUntil(from + ms);
        leave();
        schedule.postpone(ms);
        lateMs += leftAt - from - ms;
        sleptMs += leftAt - from;
    }

    private void leave() {
        leftAt = Clock.now();
        asleep = false;
    }

    boolean ticksBoats(long tick) {
        return tick % schedule.entitiesEvery() == 0;
    }

    boolean isAsleep() {
        return asleep;
    }

    double leftAt() {
        return leftAt;
    }

    double lateMs() {
        return lateMs;
    }

    double sleptMs() {
        return sleptMs;
    }
}
