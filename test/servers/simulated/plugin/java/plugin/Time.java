package plugin;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** Each method notes what happened, and after how many milliseconds. */
public final class Time {

    private static final long START = System.nanoTime();
    private static final List<String> NOTES = new ArrayList<>();

    private static void note(Object what) {
        NOTES.add(what + "@" + (System.nanoTime() - START) / 1_000_000);
    }

    public static Object clocks() throws InterruptedException {
        Thread.sleep(3_600_000);
        LongSupplier reference = System::currentTimeMillis;
        long now = System.currentTimeMillis();
        return Arrays.asList(
            Instant.now(),
            new Date().getTime() - now,
            Calendar.getInstance().getTimeInMillis() - now,
            reference.getAsLong() - now,
            System.nanoTime() - START
        );
    }

    private static final class Sleeper extends Thread {

        @Override
        public void run() {
            try {
                note("started");
                sleep(200);
                note("slept");
                MINUTES.sleep(10);
            } catch (InterruptedException e) {
                note("interrupted");
            }
        }
    }

    public static Object threads() throws InterruptedException {
        Thread thread = new Sleeper();
        thread.start();
        note("first");
        thread.join(500);
        thread.interrupt();
        thread.join();
        note(thread.isAlive());
        return NOTES;
    }

    public static Object monitors() throws InterruptedException {
        Object lock = new Object();
        Timer timer = new Timer();
        TimerTask notify = new TimerTask() {
            @Override
            public void run() {
                synchronized (lock) {
                    lock.notifyAll();
                }
            }
        };
        timer.schedule(notify, 700);
        synchronized (lock) {
            lock.wait(100);
            note("timeout");
            lock.wait();
            note("notified");
        }
        timer.cancel();
        return NOTES;
    }

    public static Object pools() throws Exception {
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(3);
        BlockingQueue<String> queue = new LinkedBlockingQueue<>();
        pool.scheduleAtFixedRate(() -> queue.add("tick"), 40, 100, MILLISECONDS);
        note(queue.take());
        note(queue.take());
        note(queue.poll(10, MILLISECONDS));
        note(new CountDownLatch(1).await(1, MINUTES));
        pool.shutdown();
        note(pool.awaitTermination(1, MINUTES));
        note(CompletableFuture.supplyAsync(() -> IntStream.range(0, 1000).parallel().sum()).get());
        return NOTES;
    }

    public static Object busyLoops() {
        while (System.nanoTime() - START < 200_000_000) continue;
        note("spun");
        boolean[] done = { false };
        new Thread(() -> done[0] = true).start();
        while (!done[0]) Thread.yield();
        note("yielded");
        return NOTES;
    }

    public static Object holdsUp() throws Exception {
        Thread.sleep(120);
        new CountDownLatch(1).await(30, MILLISECONDS);
        return Class.forName("server.Main").getMethod("waitedMs").invoke(null);
    }

    public static Object leavesThreads() throws Exception {
        Executors.newFixedThreadPool(1)
            .submit(() -> {})
            .get();
        Executors.newScheduledThreadPool(1).scheduleAtFixedRate(() -> {}, 1, 1, MINUTES);
        new Thread(() -> sleepThrough(Exception.class)).start();
        return new Timer("Forgotten") != null;
    }

    public static Object leavesStubbornThread() {
        new Thread(() -> sleepThrough(Throwable.class), "Stubborn").start();
        return null;
    }

    private static void sleepThrough(Class<?> ignored) {
        while (true) {
            try {
                Thread.sleep(1000);
            } catch (InterruptedException e) {
                note(e);
            } catch (Error e) {
                if (!ignored.isInstance(e)) throw e;
            }
        }
    }

    public static Object hangs() {
        for (long count = 0; ; count++) if (count < 0) return count;
    }
}
