package wakeline.agent.files;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One folder of a FolderWatcher's. A file's time is the machine's, and coarse, so a small one is known by its bytes. */
final class WatchedFolder implements WatchKey {

    private static final long MOST_COMPARED_BYTES = 256 * 1024;
    /** A file that is older than this by the machine's clock can't change and keep its time. */
    private static final long SETTLED_MS = 2000;

    List<WatchEvent.Kind<?>> kinds;
    private final Path folder;
    private final List<WatchEvent<?>> events = new ArrayList<>();
    private Map<String, Seen> seen = new TreeMap<>();
    private boolean isValid = true;
    /** It has been handed out, and not reset yet. */
    private boolean isSignalled;

    private static final class Seen {

        final long length;
        final long modified;
        final boolean isSettled;
        final long content;

        Seen(File file, Seen before) {
            length = file.isFile() ? file.length() : 0;
            modified = file.isFile() ? file.lastModified() : 0;
            isSettled = System.currentTimeMillis() - modified > SETTLED_MS;
            boolean isSame =
                before != null && before.isSettled && before.modified == modified && before.length == length;
            content = isSame
                ? before.content
                : length == 0 || length > MOST_COMPARED_BYTES
                  ? length * modified
                  : hashOf(file);
        }

        private static long hashOf(File file) {
            try {
                return Arrays.hashCode(Files.readAllBytes(file.toPath()));
            } catch (IOException e) {
                return 0;
            }
        }
    }

    private static final class Change implements WatchEvent<Path> {

        private final Kind<Path> kind;
        private final Path name;

        Change(Kind<Path> kind, Path name) {
            this.kind = kind;
            this.name = name;
        }

        @Override
        public Kind<Path> kind() {
            return kind;
        }

        @Override
        public int count() {
            return 1;
        }

        @Override
        public Path context() {
            return name;
        }
    }

    WatchedFolder(Path folder) {
        this.folder = folder;
        kinds = new ArrayList<>();
        look();
    }

    /** Says whether it is to be handed out now. */
    boolean signals() {
        if (!isValid || isSignalled) return false;
        look();
        isSignalled = !events.isEmpty() || !isValid;
        return isSignalled;
    }

    private void look() {
        File[] files = folder.toFile().listFiles();
        isValid = files != null;
        Map<String, Seen> before = seen;
        seen = new TreeMap<>();
        if (isValid) for (File file : files) seen.put(file.getName(), new Seen(file, before.get(file.getName())));
        for (String name : before.keySet()) if (!seen.containsKey(name)) note(ENTRY_DELETE, name);
        seen.forEach((name, now) -> {
            if (!before.containsKey(name)) note(ENTRY_CREATE, name);
            if (now.content != (before.containsKey(name) ? before.get(name).content : 0)) note(ENTRY_MODIFY, name);
        });
    }

    private void note(WatchEvent.Kind<Path> kind, String name) {
        if (kinds.contains(kind)) events.add(new Change(kind, folder.getFileSystem().getPath(name)));
    }

    @Override
    public List<WatchEvent<?>> pollEvents() {
        if (isValid) look();
        List<WatchEvent<?>> taken = new ArrayList<>(events);
        events.clear();
        return taken;
    }

    @Override
    public boolean reset() {
        isSignalled = false;
        return isValid;
    }

    @Override
    public boolean isValid() {
        return isValid;
    }

    @Override
    public void cancel() {
        isValid = false;
    }

    @Override
    public Path watchable() {
        return folder;
    }
}
