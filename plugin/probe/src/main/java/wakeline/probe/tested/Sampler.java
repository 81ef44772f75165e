package wakeline.probe.tested;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import wakeline.probe.link.Agent;
import wakeline.probe.link.Clock;
import wakeline.probe.link.HarnessLink;
import wakeline.probe.link.Json;
import wakeline.probe.tick.Throttle;

/** Looks at the main thread when a tick runs long, to tell a slow plugin from a starved machine. */
public final class Sampler implements PluginTimer {

    private static final double EVERY_MS = 10;
    private static final double LONG_MS = 20;
    /** A longer gap between two samples means that the sampler was starved too, and saw nothing. */
    private static final double MOST_CREDIT_MS = 50;
    private static final double PULSE_EVERY_MS = 500;
    private static final double STUCK_MS = 10_000;
    private static final Pattern INPUT_OUTPUT = Pattern.compile("(java\\.(io|net|lang\\.\\w*Process)|sun\\.nio).*");
    /** Sending a packet or a log line wakes another thread, which is where a busy machine takes the core away. */
    private static final Pattern SERVER_PLUMBING = Pattern.compile("(io\\.netty|org\\.apache\\.logging)\\..*");

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    private final Thread main = Thread.currentThread();

    @SuppressWarnings("deprecation")
    private final long mainId = main.getId();

    private final TestedPlugin tested;
    private final Throttle throttle;
    private final HarnessLink link;
    private final AtomicLong pluginMicros = new AtomicLong();
    private volatile double endedAt = Clock.now();

    private double seenAt = Double.NEGATIVE_INFINITY;
    private double cpuMsWhenSeen;
    private String seenIn = "";

    public Sampler(TestedPlugin tested, Throttle throttle, HarnessLink link) {
        this.tested = tested;
        this.throttle = throttle;
        this.link = link;
    }

    @Override
    public void start() {
        Thread thread = new Thread(this::run, "Wakeline sampler");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public double endTick() {
        endedAt = Clock.now();
        return pluginMicros.getAndSet(0) / 1e3;
    }

    private void run() {
        double pulseAt = 0;
        while (true) {
            Clock.sleepUntil(Clock.now() + (tested.exists() ? EVERY_MS : PULSE_EVERY_MS));
            double now = Clock.now();
            boolean asleep = throttle.isAsleep();
            double leftAt = throttle.leftAt();
            double progressAt = Math.max(endedAt, leftAt);
            double stuckMs = asleep ? 0 : now - progressAt;
            // Between ticks the server waits by itself, which is no reason to stop it for a stack trace.
            boolean mayBeWaiting = endedAt > leftAt && now - leftAt < Clock.TICK_MS + EVERY_MS;
            if (tested.exists() && stuckMs > LONG_MS && !mayBeWaiting) sample(progressAt);
            if (now < pulseAt) continue;
            pulseAt = now + PULSE_EVERY_MS;
            double pluginMs = pluginMicros.get() / 1e3;
            String where = stuckMs > STUCK_MS ? Agent.placeOf(main) : "";
            link.send(
                Json.object("type", "pulse", "stuckMs", stuckMs, "pluginMs", pluginMs, "frame", seenIn, "where", where)
            );
        }
    }

    private void sample(double progressAt) {
        ThreadInfo info = threads.getThreadInfo(mainId, Integer.MAX_VALUE);
        if (info == null) return;
        Optional<StackTraceElement> frame = tested.frameIn(info.getStackTrace());
        double now = Clock.now();
        double cpuMs = threads.isThreadCpuTimeSupported() ? threads.getThreadCpuTime(mainId) / 1e6 : 0;
        boolean tickMovedOn = Math.max(endedAt, throttle.leftAt()) != progressAt;
        if (!frame.isPresent() || tickMovedOn) {
            seenAt = Double.NEGATIVE_INFINITY;
            return;
        }
        if (seenAt > progressAt) {
            double heldMs = waitsByChoice(info) ? Math.min(now - seenAt, MOST_CREDIT_MS) : cpuMs - cpuMsWhenSeen;
            pluginMicros.addAndGet((long) (heldMs * 1e3));
        }
        seenIn = frame.get().toString();
        seenAt = now;
        cpuMsWhenSeen = cpuMs;
    }

    private static boolean waitsByChoice(ThreadInfo info) {
        StackTraceElement[] stack = info.getStackTrace();
        for (StackTraceElement frame : stack) if (SERVER_PLUMBING.matcher(frame.getClassName()).matches()) return false;
        if (info.getThreadState() != Thread.State.RUNNABLE) return true;
        return info.isInNative() && INPUT_OUTPUT.matcher(stack[0].getClassName()).matches();
    }
}
