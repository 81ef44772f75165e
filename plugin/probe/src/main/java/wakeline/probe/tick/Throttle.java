package wakeline.probe.tick;

import java.util.concurrent.locks.LockSupport;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import wakeline.probe.link.Clock;

/** Sleeps the main thread to a schedule, and times how well that went. */
public final class Throttle {

    private final Thread main = Thread.currentThread();
    private final OwnPace pace = new OwnPace();
    private volatile Schedule schedule = new Holds(new double[0][], 1);
    private volatile boolean asleep;
    private volatile double leftAt = Clock.now();
    private Schedule counted;
    /** Since the schedule began, so that the ticks in which boats move do not depend on how long a login took. */
    private long ticks;
    private double lateMs;
    private double sleptMs;

    /** From any thread. A tick that is being held goes over to the new schedule. */
    public void follow(Schedule replacement) {
        schedule = replacement;
        LockSupport.unpark(main);
    }

    /** `beforeSleep` runs only in a tick that is held. */
    public void hold(Runnable beforeSleep) {
        double arrivedAt = Clock.now();
        double due = Math.max(leftAt + Clock.TICK_MS, pace.nextDue());
        asleep = true;
        Schedule followed;
        do {
            followed = schedule;
            double until = followed.holdUntil(Clock.now());
            if (Double.isNaN(until)) break;
            due = until;
            if (Clock.now() < until) beforeSleep.run();
            while (Clock.now() < until && schedule == followed) Clock.parkUntil(until);
        } while (schedule != followed);
        leave();
        pace.noteTick(leftAt);
        ticks = followed == counted ? ticks + 1 : 1;
        counted = followed;
        lateMs = Math.max(0, leftAt - due);
        sleptMs = leftAt - arrivedAt;
    }

    /** A sleep on top of this tick's hold. The rest of the schedule waits for it. */
    public void freeze(double ms) {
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

    public boolean skips(Entity entity) {
        return entity instanceof Boat && ticks % schedule.entitiesEvery() != 0;
    }

    public boolean isAsleep() {
        return asleep;
    }

    public double leftAt() {
        return leftAt;
    }

    public double lateMs() {
        return lateMs;
    }

    public double sleptMs() {
        return sleptMs;
    }
}
