package plugin;

import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Threads that wait while they hold a monitor. Each method notes what happened, and after how many milliseconds. */
public final class Locks {

    private static final long START = System.nanoTime();
    private static final List<String> NOTES = new ArrayList<>();

    @SuppressWarnings("serial")
    static final class Purse implements Serializable {

        synchronized void hold(String who, int ms) {
            note(who);
            sleep(ms);
        }

        synchronized void holdBoth(Purse other) {
            sleep(10);
            other.hold("both", 0);
        }

        static synchronized void holdClass(String who) {
            note(who);
            sleep(100);
        }
    }

    public static Object blocks() throws InterruptedException {
        Object lock = new Object();
        Runnable enter = () -> {
            synchronized (lock) {
                note(Thread.currentThread().getName());
                sleep(100);
            }
        };
        return together(enter, enter, enter);
    }

    public static Object methods() throws InterruptedException {
        Purse purse = new Purse();
        return together(
            () -> purse.hold("a", 100),
            () -> purse.hold("b", 100),
            () -> Purse.holdClass("c"),
            () -> Purse.holdClass("d")
        );
    }

    /** A thread that takes the monitor again at once does not keep the other out for ever. */
    public static Object loops() throws InterruptedException {
        Purse purse = new Purse();
        Runnable looping = () -> {
            for (int i = 0; i < 3; i++) purse.hold("loop", 100);
        };
        return together(looping, () -> purse.hold("other", 0));
    }

    public static Object notified() throws InterruptedException {
        Object lock = new Object();
        Runnable waiter = () -> {
            synchronized (lock) {
                try {
                    lock.wait();
                    note("woken");
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            }
        };
        Runnable notifier = () -> {
            synchronized (lock) {
                lock.notify();
                sleep(100);
            }
        };
        return together(waiter, notifier);
    }

    public static Object collections() throws InterruptedException {
        Map<String, String> cache = new ConcurrentHashMap<>();
        Runnable load = () ->
            note(
                cache.computeIfAbsent("key", key -> {
                    sleep(100);
                    return Thread.currentThread().getName();
                })
            );
        List<String> list = Collections.synchronizedList(new ArrayList<>());
        Runnable walk = () -> {
            synchronized (list) {
                sleep(200);
            }
        };
        return together(load, load, walk, () -> note(list.add("")));
    }

    /** As on any JVM, the two never end. All else goes on. */
    public static Object deadlock() throws InterruptedException {
        Purse one = new Purse();
        Purse other = new Purse();
        Thread first = new Thread(() -> one.holdBoth(other));
        first.start();
        new Thread(() -> other.holdBoth(one)).start();
        first.join(5000);
        note(first.isAlive());
        return NOTES;
    }

    public static Object synchronizedRun() throws InterruptedException {
        Thread thread = new Thread() {
            @Override
            public synchronized void run() {
                note("ran");
            }
        };
        synchronized (thread) {
            thread.start();
            sleep(100);
        }
        thread.join();
        return NOTES;
    }

    public static Object serialVersion() {
        return ObjectStreamClass.lookup(Purse.class).getSerialVersionUID();
    }

    private static Object together(Runnable... tasks) throws InterruptedException {
        List<Thread> threads = new ArrayList<>();
        for (Runnable task : tasks) threads.add(new Thread(task, "t" + threads.size()));
        threads.forEach(Thread::start);
        for (Thread thread : threads) thread.join();
        return NOTES;
    }

    private static void note(Object what) {
        NOTES.add(what + "@" + (System.nanoTime() - START) / 1_000_000);
    }

    private static void sleep(int ms) {
        try {
            Thread.sleep(ms);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
