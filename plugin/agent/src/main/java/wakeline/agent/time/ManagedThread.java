package wakeline.agent.time;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;

/** A thread that runs only when the scheduler gives it a turn. */
public final class ManagedThread implements Comparable<ManagedThread> {

    public enum Wait {
        NONE,
        SLEEP,
        PARK,
        MONITOR,
        INPUT,
    }

    public final Thread thread;
    /** The frame of the plugin that started it, or one of its ancestors. Null for the server's own. */
    public String startedBy;
    /** The pool that it works for, if any. */
    public ThreadPoolExecutor pool;
    /** It has a new piece of work, which has not got to a plugin's own code yet. */
    public boolean beginsTask;

    /** When its next turn is. */
    long dueAt = Scheduler.NEVER;
    /** Orders the turns of one instant. */
    long booking;
    Wait wait = Wait.NONE;
    /** The object in whose `wait` it is. */
    Object monitor;
    /** Its next turn can't begin while another thread holds this monitor. */
    Object wanted;
    /** The lock that it is parked at, with no time limit. */
    AbstractOwnableSynchronizer lock;
    /** The monitors that it held as its last turn ended, and those that it has entered since. */
    final List<Object> entered = new ArrayList<>();
    /** Its turn was ended for it, at the door of a `synchronized` method. */
    volatile boolean isBlocked;
    /** It has outlived its plugin, and its wait is to end with a throw. */
    boolean isToEnd;
    /** As LockSupport's. */
    boolean permit;
    volatile boolean hasBegun;
    /** In this turn. */
    int clockReads;
    int lockRetries;

    ManagedThread(Thread thread, String startedBy) {
        this.thread = thread;
        this.startedBy = startedBy;
        beginsTask = startedBy != null;
    }

    /** Whether it will run again without being woken. */
    public boolean isBooked() {
        return dueAt != Scheduler.NEVER;
    }

    /** Counts up with each wait that any thread begins. */
    public long booking() {
        return booking;
    }

    public boolean awaitsInput() {
        return wait == Wait.INPUT;
    }

    @Override
    public int compareTo(ManagedThread other) {
        return dueAt != other.dueAt ? Long.compare(dueAt, other.dueAt) : Long.compare(booking, other.booking);
    }
}
