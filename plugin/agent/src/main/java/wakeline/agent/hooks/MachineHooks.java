package wakeline.agent.hooks;

import java.io.IOException;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryUsage;
import java.lang.management.RuntimeMXBean;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.Watchable;
import wakeline.agent.files.FolderWatcher;
import wakeline.agent.time.Clocks;
import wakeline.agent.time.Scheduler;

/** What rewritten code calls to learn of the machine. It is the same machine in every ride. */
public final class MachineHooks {

    private static final long GIGABYTE = 1L << 30;

    private MachineHooks() {}

    public static long maxMemory(Runtime runtime) {
        return 2 * GIGABYTE;
    }

    public static long totalMemory(Runtime runtime) {
        return GIGABYTE;
    }

    public static long freeMemory(Runtime runtime) {
        return GIGABYTE / 2;
    }

    public static long freeOnMachine(Object system) {
        return 2 * GIGABYTE;
    }

    public static MemoryUsage memoryUsage(MemoryMXBean memory) {
        return new MemoryUsage(GIGABYTE, totalMemory(null) - freeMemory(null), totalMemory(null), maxMemory(null));
    }

    public static long startTime(RuntimeMXBean runtime) {
        return Clocks.rideStartEpochMs();
    }

    public static long uptime(RuntimeMXBean runtime) {
        return ClockHooks.currentTimeMillis() - startTime(runtime);
    }

    public static WatchService newWatchService(FileSystem files) throws IOException {
        return Scheduler.current() == null ? files.newWatchService() : new FolderWatcher();
    }

    public static WatchKey register(Watchable folder, WatchService watcher, WatchEvent.Kind<?>[] kinds)
        throws IOException {
        return register(folder, watcher, kinds, new WatchEvent.Modifier[0]);
    }

    public static WatchKey register(
        Watchable folder,
        WatchService watcher,
        WatchEvent.Kind<?>[] kinds,
        WatchEvent.Modifier[] modifiers
    ) throws IOException {
        if (watcher instanceof FolderWatcher) return ((FolderWatcher) watcher).watch((Path) folder, kinds);
        return folder.register(watcher, kinds, modifiers);
    }
}
