package wakeline.agent.reset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.time.LeftThreads;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Threads;

/**
 * The idle threads of plugins' pools. A thread's stack can't be put back, but an idle one has nothing on it. So they
 * are sent home before a snapshot, and their like are started again after it.
 */
public final class PoolThreads {

    /** The bits of a pool's `ctl` that hold its state. The rest count its threads. */
    private static final int RUNNING = -1 << 29;
    private static final int STOPPED = 1 << 29;

    private final List<Worker> workers = new ArrayList<>();

    private static final class Worker implements ThreadFactory {

        final ManagedThread model;
        final ClassLoader loader;
        final Thread.UncaughtExceptionHandler onUncaught;
        Thread latest;

        Worker(ManagedThread model) {
            this.model = model;
            loader = model.thread.getContextClassLoader();
            Thread.UncaughtExceptionHandler handler = model.thread.getUncaughtExceptionHandler();
            onUncaught = handler instanceof ThreadGroup ? null : handler;
        }

        @Override
        public Thread newThread(Runnable work) {
            latest = new Thread(work, model.thread.getName());
            latest.setDaemon(model.thread.isDaemon());
            latest.setContextClassLoader(loader);
            latest.setUncaughtExceptionHandler(onUncaught);
            return latest;
        }
    }

    /** Throws `Unsavable` if any other thread is a plugin's. */
    public PoolThreads() {
        List<ManagedThread> all = new ArrayList<>(Threads.all());
        all.sort(Comparator.comparingLong(ManagedThread::booking));
        for (ManagedThread each : all) {
            if (each == Scheduler.current() || !LeftThreads.isPlugins(each)) continue;
            boolean isPlain =
                each.thread.getClass() == Thread.class && PluginClasses.frameIn(each.thread.getStackTrace()) == null;
            if (!isPlain || each.pool == null || each.pool.isShutdown() || isAtWork(each)) {
                throw new Unsavable("its thread \"" + each.thread.getName() + "\" is running");
            }
            workers.add(new Worker(each));
        }
    }

    /** Whether any pool, a plugin's or the server's, is in the middle of a plugin's task. */
    public static boolean isAnyAtWork() {
        for (ManagedThread each : Threads.all()) {
            if (each.pool != null && isAtWork(each) && LeftThreads.isPlugins(each)) return true;
        }
        return false;
    }

    /** What waits in the queues of the server's pools and of Java's, which are not put back. */
    public static List<Object> queuedElsewhere() {
        List<Object> queued = new ArrayList<>();
        for (ManagedThread each : Threads.all()) {
            if (each.thread.getName().endsWith("-delayScheduler") && each.isBooked()) queued.add(new Object());
            if (each.pool == null || LeftThreads.isPlugins(each)) continue;
            for (Object task : each.pool.getQueue())
                if (!(task instanceof Future && ((Future<?>) task).isDone())) queued.add(task);
        }
        return queued;
    }

    /** Their pools and queues go on as if they had never had a thread. No time passes. */
    public void end() {
        Set<ThreadPoolExecutor> pools = Collections.newSetFromMap(new LinkedHashMap<>());
        for (Worker each : workers) pools.add(each.model.pool);
        // With one thread too many, a pool does not take the last one's exit for its own end.
        for (ThreadPoolExecutor pool : pools) stateOf(pool).set(STOPPED | (pool.getPoolSize() + 1));
        for (Worker each : workers) each.model.thread.interrupt();
        Scheduler.finishInstant();
        for (ThreadPoolExecutor pool : pools) stateOf(pool).set(RUNNING);
    }

    public void start(ThreadState locals) {
        for (Worker each : workers) {
            ThreadPoolExecutor pool = each.model.pool;
            ThreadFactory own = pool.getThreadFactory();
            pool.setThreadFactory(each);
            Insides.call(pool, ThreadPoolExecutor.class, "addWorker", null, false);
            pool.setThreadFactory(own);
            Threads.find(each.latest).startedBy = each.model.startedBy;
            locals.handOver(each.model.thread, each.latest);
        }
        Scheduler.finishInstant();
    }

    private static boolean isAtWork(ManagedThread worker) {
        for (StackTraceElement frame : worker.thread.getStackTrace()) {
            if (
                frame.getMethodName().equals("getTask") &&
                frame.getClassName().equals(ThreadPoolExecutor.class.getName())
            ) return false;
        }
        return true;
    }

    private static AtomicInteger stateOf(ThreadPoolExecutor pool) {
        return (AtomicInteger) Insides.read(pool, ThreadPoolExecutor.class, "ctl");
    }
}
