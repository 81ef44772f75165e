package wakeline.agent.hooks;

import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Monitors;
import wakeline.agent.time.Scheduler;
import wakeline.agent.time.Threads;

/** What rewritten code calls at `synchronized`. */
public final class MonitorHooks {

    private MonitorHooks() {}

    public static void entering(Object monitor) {
        ManagedThread self = Scheduler.running();
        if (self != null && self.thread == Thread.currentThread()) Monitors.entering(self, monitor);
    }

    public static void entered(Object monitor) {
        ManagedThread self = Scheduler.current();
        if (self == null) self = Threads.find(Thread.currentThread());
        if (self != null) Monitors.entered(self, monitor);
    }
}
