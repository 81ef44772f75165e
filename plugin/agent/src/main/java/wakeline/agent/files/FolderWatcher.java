package wakeline.agent.files;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import wakeline.agent.time.Scheduler;

/** A WatchService that looks at its folders in simulated time. The system's would hear of changes on the wall clock. */
public final class FolderWatcher implements WatchService {

    private static final long LOOK_EVERY_NANOS = MILLISECONDS.toNanos(250);

    private final Map<Path, WatchedFolder> folders = new LinkedHashMap<>();
    private final CountDownLatch closed = new CountDownLatch(1);

    public WatchKey watch(Path folder, WatchEvent.Kind<?>[] kinds) throws IOException {
        checkOpen();
        if (!Files.exists(folder)) throw new NoSuchFileException(folder.toString());
        if (!Files.isDirectory(folder)) throw new NotDirectoryException(folder.toString());
        folders.values().removeIf(each -> !each.isValid());
        WatchedFolder watched = folders.computeIfAbsent(folder.toRealPath(), real -> new WatchedFolder(folder));
        watched.kinds = Arrays.asList(kinds);
        return watched;
    }

    @Override
    public WatchKey poll() {
        checkOpen();
        for (WatchedFolder each : folders.values()) if (each.signals()) return each;
        return null;
    }

    @Override
    public WatchKey poll(long timeout, TimeUnit unit) throws InterruptedException {
        long deadline = Scheduler.after(unit.toNanos(timeout));
        WatchKey key = poll();
        for (; key == null && Scheduler.now() < deadline; key = poll()) {
            closed.await(Math.min(LOOK_EVERY_NANOS, deadline - Scheduler.now()), NANOSECONDS);
        }
        return key;
    }

    @Override
    public WatchKey take() throws InterruptedException {
        return poll(Long.MAX_VALUE, NANOSECONDS);
    }

    @Override
    public void close() {
        folders.values().forEach(WatchKey::cancel);
        closed.countDown();
    }

    private void checkOpen() {
        if (closed.getCount() == 0) throw new ClosedWatchServiceException();
    }
}
