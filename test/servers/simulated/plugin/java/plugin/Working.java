package plugin;

import java.io.File;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Background tasks, files and races. The tests name its lines. */
public final class Working {

    private static final long START = System.nanoTime();
    private static final List<String> NOTES = Collections.synchronizedList(new ArrayList<>());
    private static volatile int count;

    public static Object files() throws Exception {
        File file = new File("plugins/a \"b\".txt");
        Path other = file.toPath().resolveSibling("other.txt");
        new FileWriter(file).close();
        note("written");
        new FileReader(file).close();
        Files.write(other, Files.readAllBytes(file.toPath()));
        Files.move(other, file.toPath(), StandardCopyOption.REPLACE_EXISTING);
        FileChannel.open(file.toPath(), StandardOpenOption.APPEND).close();
        new RandomAccessFile(file, "r").close();
        Files.newBufferedReader(file.toPath()).close();
        file.delete();
        note("done");
        return NOTES;
    }

    public static Object queue() throws Exception {
        ExecutorService one = Executors.newSingleThreadExecutor();
        for (String name : new String[] { "a", "b", "c" }) one.execute(() -> note(name));
        one.shutdown();
        one.awaitTermination(1, TimeUnit.MINUTES);
        return NOTES;
    }

    public static Object everyKindOfTask() throws Exception {
        Thread thread = new Thread(() -> note("thread"), "Saver-7");
        thread.start();
        thread.join();
        CountDownLatch done = new CountDownLatch(1);
        ForkJoinPool forks = new ForkJoinPool(1);
        forks.execute(() -> done.countDown());
        done.await();
        forks.shutdown();
        Timer timer = new Timer();
        timer.schedule(
            new TimerTask() {
                @Override
                public void run() {
                    note("timer");
                    timer.cancel();
                }
            },
            100
        );
        Thread.sleep(2000);
        return NOTES;
    }

    /** Java's own monitor stands for one of the server's. */
    public static Object calledUnderMonitor() throws Exception {
        Object word = new Object() {
            @Override
            public String toString() {
                note("called");
                return "";
            }
        };
        ExecutorService one = Executors.newSingleThreadExecutor();
        CompletableFuture.completedFuture(word).thenAcceptAsync(new StringBuffer()::append, one);
        one.submit(() -> note("task")).get();
        one.shutdown();
        return NOTES;
    }

    public static Object volatileRace() throws Exception {
        both(() -> count++);
        return count;
    }

    public static Object mapRace() throws Exception {
        Map<String, Integer> map = new ConcurrentHashMap<>();
        both(() -> map.put("n", map.getOrDefault("n", 0) + 1));
        return map.get("n");
    }

    public static Object guarded() throws Exception {
        AtomicInteger atomic = new AtomicInteger();
        both(() -> {
            add();
            synchronized (NOTES) {
                atomic.set(atomic.get() + 1);
            }
        });
        return count + atomic.get();
    }

    /** With one monitor and one lock, taken in both orders. */
    public static Object deadlock() throws Exception {
        Lock lock = new ReentrantLock();
        Thread other = new Thread(
            () -> {
                lock.lock();
                try {
                    add();
                } finally {
                    lock.unlock();
                }
            },
            "Other"
        );
        other.start();
        synchronized (Working.class) {
            lock.lock();
            lock.unlock();
        }
        other.join();
        return "ended";
    }

    public static Object decisions() {
        int sum = 0;
        for (int i = 0; i < 2; i++) {
            if (i > 5) sum++;
            switch (i) {
                case 0:
                    sum += 10;
                    break;
                case 7:
                    sum += 100;
                    break;
                default:
                    sum += NOTES == null ? 0 : 1000;
            }
        }
        return sum;
    }

    private static synchronized void add() {
        count++;
    }

    private static void both(Runnable work) throws InterruptedException {
        Thread[] threads = { new Thread(work), new Thread(work) };
        for (Thread each : threads) each.start();
        for (Thread each : threads) each.join();
    }

    private static void note(String what) {
        NOTES.add(what + "@" + (System.nanoTime() - START) / 1_000_000);
    }
}
