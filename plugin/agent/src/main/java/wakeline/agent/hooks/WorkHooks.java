package wakeline.agent.hooks;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Scheduler;
import wakeline.agent.work.Storage;
import wakeline.agent.work.Work;

/** What rewritten code calls as a pool takes a task, and before a database call or a file operation. */
public final class WorkHooks {

    private WorkHooks() {}

    public static void takingTask() {
        ManagedThread self = Scheduler.current();
        if (self != null) self.beginsTask = true;
    }

    /** Any thread that waits for such a task may run it itself. */
    public static void takingForkedTask() {
        if (Thread.currentThread() instanceof ForkJoinWorkerThread) takingTask();
    }

    public static void querying() {
        Storage.beginCall("query a database");
    }

    public static void updating() {
        Storage.beginCall("update a database");
    }

    public static void executing() {
        Storage.beginCall("call a database");
    }

    public static void reading(Object file) {
        begin("read", file);
    }

    public static void writing(Object file) {
        begin("write", file);
    }

    public static void moving(Object file) {
        begin("move", file);
    }

    public static void deleting(Object file) {
        begin("delete", file);
    }

    /** `how` is a mode such as `rw`, or a set of options. */
    public static void opening(Object file, Object how) {
        boolean writes =
            how instanceof Set
                ? ((Set<?>) how).contains(StandardOpenOption.WRITE) ||
                  ((Set<?>) how).contains(StandardOpenOption.APPEND)
                : !"r".equals(how);
        begin(writes ? "write" : "read", file);
    }

    private static void begin(String verb, Object file) {
        if (!Work.isWatched()) return;
        if (file instanceof File) Storage.beginOnFile(verb, (File) file);
        else if (file instanceof Path && ((Path) file).getFileSystem() == FileSystems.getDefault()) Storage.beginOnFile(
            verb,
            ((Path) file).toFile()
        );
    }
}
