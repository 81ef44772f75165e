package plugin;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.Timer;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A plugin that is started once, and then takes rides from a checkpoint. */
public final class Running {

    private static final ThreadLocal<List<String>> NOTES = ThreadLocal.withInitial(ArrayList::new);
    private static final Map<Object, String> WEAK = new WeakHashMap<>();
    private static final StringBuilder TOLD = new StringBuilder();
    private static final List<String> REGISTERED = new ArrayList<>();
    private static final Running EARLY = new Running();
    private static final Bridge BRIDGE = new Bridge();
    private static ScheduledExecutorService pool;
    private static long startedAt;
    private static Object held;

    private static final class Late {

        static final long FIRST_USED = System.nanoTime() - startedAt;
        static final List<Integer> DRAWN = new ArrayList<>(Arrays.asList(new Random().nextInt()));

        static {
            REGISTERED.add("late");
        }
    }

    private static final class Counter {

        static NotInstalled listener;
        static int count;
    }

    private interface NotInstalled {}

    private static final class Bridge {

        static long calls;
        NotInstalled other;
        short rides;
        final List<String> sent = new ArrayList<>();

        Object call() {
            sent.add("call");
            return Arrays.asList(++calls, ++rides, sent);
        }
    }

    private enum Single {
        ONE;

        final Set<Running> seen = new HashSet<>(Arrays.asList(new Running(), new Running()));
    }

    public static void start() {
        startedAt = System.nanoTime();
        NOTES.get().add("started");
        pool = Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "Saver"));
        pool.scheduleAtFixedRate(() -> TOLD.append(Thread.currentThread().getName()), 300, 300, TimeUnit.MILLISECONDS);
    }

    public static Object ride(long pauseMs) throws Exception {
        Thread.sleep(pauseMs);
        NOTES.get().add("rode");
        WEAK.put(new String("key" + WEAK.size()), "");
        Late.DRAWN.add(++Counter.count);
        Single.ONE.seen.add(new Running());
        boolean isFinal = Modifier.isFinal(Late.class.getDeclaredField("DRAWN").getModifiers());
        pool.shutdown();
        return Arrays.asList(TOLD, NOTES.get(), Late.FIRST_USED / 1_000_000, Late.DRAWN.size(), Counter.count, REGISTERED, Single.ONE.seen.size(), isFinal, BRIDGE.call()).toString() +
            " " + Arrays.asList(Late.DRAWN.get(0), new Running().hashCode(), EARLY.hashCode(), UUID.randomUUID());
    }

    public static void holdFile() throws IOException {
        held = new FileOutputStream("held");
    }

    public static void startThread() {
        held = null;
        new Timer("Ticker");
    }
}
