package wakeline.agent.work;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import wakeline.agent.reset.Initialisers;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.Delays;
import wakeline.agent.time.Scheduler;

/** Counts the points that a ride reaches, and notes when. Rewritten code knows each by its place in the tables here. */
public final class Coverage {

    /** A point's first few passes tell rides apart. Later ones only measure how long they were. */
    private static final int MOST_PASSES = 3;

    private static Point[] points = new Point[1024];
    private static byte[] passes = new byte[points.length];
    private static int[] timesMs = new int[points.length * MOST_PASSES];
    private static byte[] beforeRide = {};
    private static int size;
    private static boolean usesThreads;

    private Coverage() {}

    /** For any thread. */
    public static synchronized int add(Point point) {
        if (size == points.length) {
            points = Arrays.copyOf(points, 2 * size);
            passes = Arrays.copyOf(passes, points.length);
            timesMs = Arrays.copyOf(timesMs, points.length * MOST_PASSES);
        }
        points[size] = point;
        return size++;
    }

    public static Point point(int id) {
        return points[id];
    }

    public static void reach(int id) {
        if (passes[id] < MOST_PASSES) count(id);
    }

    /** For plugins that are about to be loaded. */
    public static void clear() {
        Arrays.fill(passes, (byte) 0);
        usesThreads = false;
    }

    /** Sets aside what the plugins' start and the logins have reached. */
    public static void beginRide() {
        beforeRide = passes.clone();
        clear();
    }

    /** Gives what brings the counts back to these. */
    public static Runnable save() {
        byte[] saved = passes.clone();
        return () -> {
            clear();
            System.arraycopy(saved, 0, passes, 0, saved.length);
        };
    }

    /** For each point under `root` that the ride has reached: its key, and then the times of its first passes. */
    public static List<Object> reached(String root) {
        List<Object> reached = new ArrayList<>();
        for (int id = 0; id < size; id++) {
            if (passes[id] == 0 || !points[id].method.className.startsWith(root)) continue;
            List<Object> row = new ArrayList<>();
            row.add(points[id].key);
            for (int pass = 0; pass < passes[id]; pass++) row.add(timesMs[id * MOST_PASSES + pass]);
            reached.add(row);
        }
        return reached;
    }

    /** Whether the ride has seen a plugin's own code beside the main thread. */
    public static boolean usesThreads() {
        return usesThreads;
    }

    /** A row for each of these, as harness/model/coverage.ts has it. */
    public static List<Object> describe(List<Point> all) {
        Set<Long> early = new HashSet<>();
        for (int id = 0; id < beforeRide.length; id++) if (beforeRide[id] > 0) early.add(points[id].key);
        List<Object> rows = new ArrayList<>();
        for (Point each : all) {
            Point.Method method = each.method;
            String folder = method.className.substring(0, method.className.lastIndexOf('.') + 1).replace('.', '/');
            List<Object> row = new ArrayList<>(
                Arrays.asList(each.key, folder + method.file, each.line, each.decision, early.contains(each.key))
            );
            if (each.isFirstOfMethod) row.addAll(Arrays.asList(method.title(), method.role));
            rows.add(row);
        }
        return rows;
    }

    private static void count(int id) {
        if (Scheduler.current() == null || Initialisers.isAnyRunning()) return;
        usesThreads |= !Delays.isMain(Thread.currentThread());
        timesMs[id * MOST_PASSES + passes[id]++] = (int) Clocks.toRideMs(Scheduler.now());
    }
}
