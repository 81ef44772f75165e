package wakeline.agent.watch;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.locks.LockSupport;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.link.Link;
import wakeline.agent.time.Delays;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Threads;

/** Watches long turns from the wall clock. It counts its own looks and not the time, which forgives a busy machine. */
public final class Watchdog implements Runnable {

    private static final int LOOK_EVERY_MS = 10;
    private static final int PULSE_EVERY_MS = 500;
    private static final int BLOCKED_MS = 1000;
    /** A thread that waits for a disk looks like one that waits for ever in native code. */
    private static final int IDLE_MS = 10_000;
    /** Between two looks. A thread that waits wakes now and then. */
    private static final long IDLE_CPU_NANOS = 100_000;
    /** Of processor time, in one turn. */
    private static final long SPINNING_NANOS = 5_000_000_000L;

    private static final int MOST_STARVATION = 10;

    private final boolean isDebugged;
    private ThreadMXBean threads;
    private long turn = -1;
    private int turnMs;
    private int blockedMs;
    private int idleMs;
    private long firstCpu;
    private long lastCpu;

    private Watchdog(boolean isDebugged) {
        this.isDebugged = isDebugged;
    }

    /** Under a debugger a thread may stand still for any length of time. */
    public static void start(boolean isDebugged) {
        Thread thread = new Thread(new Watchdog(isDebugged), "Wakeline watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        threads = ManagementFactory.getThreadMXBean();
        for (long ms = 0; ; ms += LOOK_EVERY_MS) {
            LockSupport.parkNanos(LOOK_EVERY_MS * 1_000_000L);
            ManagedThread running = Scheduler.running();
            if (running == null || turn != Scheduler.turns()) beginTurn(running);
            else look(running);
            if (ms % PULSE_EVERY_MS != 0) continue;
            String where = running != null && stuckMs() > BLOCKED_MS ? placeOf(running.thread) : "";
            Link.pulse(stuckMs(), Delays.computedMs(), Delays.lastFrame() + '\n' + where);
        }
    }

    /** On a busy machine a turn that is only long must not pass for a hang, so the wall clock counts for less. */
    private int stuckMs() {
        return (int) Math.max((lastCpu - firstCpu) / 1_000_000, turnMs / MOST_STARVATION);
    }

    private void beginTurn(ManagedThread running) {
        turn = running == null ? -1 : Scheduler.turns();
        turnMs = 0;
        blockedMs = 0;
        idleMs = 0;
        firstCpu = running == null ? 0 : cpuOf(running.thread);
        lastCpu = firstCpu;
    }

    private void look(ManagedThread running) {
        Thread thread = running.thread;
        long cpu = cpuOf(thread);
        boolean isInPlugin = Delays.isMeasured(thread) && isPluginsWork(thread.getStackTrace());
        if (turn != Scheduler.turns() || Scheduler.running() != running) return;
        if (isInPlugin) Delays.addComputed(cpu - lastCpu);
        turnMs += LOOK_EVERY_MS;
        blockedMs = thread.getState() == Thread.State.RUNNABLE ? 0 : blockedMs + LOOK_EVERY_MS;
        idleMs = cpu - lastCpu < IDLE_CPU_NANOS ? idleMs + LOOK_EVERY_MS : 0;
        lastCpu = cpu;
        if (isDebugged) return;
        if (blockedMs >= BLOCKED_MS || (idleMs >= IDLE_MS && !isInCall(thread))) {
            escape(
                thread,
                "blocked on something that keeps no simulated time",
                "Don't wait in native code or a static initialiser, or while holding a monitor of the game's or of Java's."
            );
        }
        if (cpu - firstCpu > SPINNING_NANOS && turnMs % PULSE_EVERY_MS == 0 && mayAwaitOthers(running)) {
            escape(thread, "ran without a pause, while other threads had work to do", "Sleep or yield in that loop.");
        }
    }

    @SuppressWarnings("deprecation")
    private long cpuOf(Thread thread) {
        return threads.getThreadCpuTime(thread.getId());
    }

    // Each ride loads the plugin's classes again, which a real server does once.
    private static boolean isPluginsWork(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            String name = frame.getClassName();
            if (
                name.equals("java.lang.ClassLoader") || name.equals("java.lang.invoke.MethodHandleNatives")
            ) return false;
        }
        return Delays.seesPlugin(stack);
    }

    /** Time stands still for a call that was let through. */
    private static boolean isInCall(Thread thread) {
        StackTraceElement[] stack = thread.getStackTrace();
        return stack.length > 0 && stack[0].getClassName().matches("(java\\.net|sun\\.nio\\.ch)\\.(?!.*File).*");
    }

    /** A plugin's loop that would be a hang on any clock is no escape. One that could end on the wall clock is. */
    private static boolean mayAwaitOthers(ManagedThread running) {
        if (running.startedBy == null && PluginClasses.frameIn(running.thread.getStackTrace()) == null) return false;
        if (!Delays.isMain(running.thread)) return true;
        for (ManagedThread other : Threads.all()) {
            if (other == running || !other.isBooked() || other.awaitsInput()) continue;
            if (other.startedBy != null || PluginClasses.frameIn(other.thread.getStackTrace()) != null) return true;
        }
        return false;
    }

    private static void escape(Thread thread, String deed, String cure) {
        Escapes.report("The thread \"" + thread.getName() + "\" " + deed + ", at " + frameOf(thread) + ".", cure);
    }

    /** Its name, and where it is. */
    public static String placeOf(Thread thread) {
        return "the thread \"" + thread.getName() + "\", at " + frameOf(thread);
    }

    private static String frameOf(Thread thread) {
        StackTraceElement[] stack = thread.getStackTrace();
        String plugins = PluginClasses.frameIn(stack);
        if (plugins != null) return plugins;
        for (StackTraceElement frame : stack) {
            String name = frame.getClassName();
            if (!PluginClasses.isJdks(name) && !name.startsWith("wakeline.agent.")) return frame.toString();
        }
        return stack.length > 0 ? stack[0].toString() : "its start";
    }
}
