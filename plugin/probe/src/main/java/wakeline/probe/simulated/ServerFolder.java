package wakeline.probe.simulated;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** The files of a server's folder as they were at a checkpoint. Large ones of the server's own must not change. */
final class ServerFolder {

    private static final long MOST_KEPT_BYTES = 256 * 1024;
    /** For a plugin's file, such as its database. */
    private static final long MOST_PLUGINS_BYTES = 32L << 20;
    /** The server makes a region's file, with this header, as soon as it looks for a chunk there. It keeps it open. */
    private static final long EMPTY_REGION_BYTES = 8192;

    private final Path root;
    private final Map<Path, Saved> saved = new TreeMap<>();

    private static final class Saved {

        BasicFileAttributes attributes;
        /** Null for a folder, and for a file that is not kept. */
        byte[] contents;

        boolean matches(BasicFileAttributes now) {
            if (now == null || attributes.isDirectory()) return now != null && now.isDirectory();
            // Where times are in whole seconds, a write in the same second does not show.
            if (contents != null && now.lastModifiedTime().toMillis() % 1000 == 0) return false;
            return now.size() == attributes.size() && now.lastModifiedTime().equals(attributes.lastModifiedTime());
        }
    }

    ServerFolder(File root) throws IOException {
        this.root = root.toPath();
        for (Map.Entry<Path, BasicFileAttributes> each : list().entrySet()) {
            Path path = each.getKey();
            long most = path.startsWith(this.root.resolve("plugins")) ? MOST_PLUGINS_BYTES : MOST_KEPT_BYTES;
            Saved file = new Saved();
            file.attributes = each.getValue();
            if (
                each.getValue().isRegularFile() &&
                !path.toString().matches(".*\\.(mca|jar)") &&
                each.getValue().size() <= most
            ) {
                file.contents = Files.readAllBytes(path);
            }
            saved.put(path, file);
        }
    }

    /** Null, or what could not be put back. */
    String restore() throws IOException {
        TreeMap<Path, BasicFileAttributes> present = list();
        for (Map.Entry<Path, BasicFileAttributes> each : present.descendingMap().entrySet()) {
            Path path = each.getKey();
            if (saved.containsKey(path)) continue;
            if (isRegion(path)) return "chunks were saved to " + path;
            if (!each.getValue().isDirectory() || path.toFile().list().length == 0) Files.delete(path);
        }
        for (Map.Entry<Path, Saved> each : saved.entrySet()) {
            Path path = each.getKey();
            Saved file = each.getValue();
            if (file.matches(present.get(path))) continue;
            if (file.attributes.isDirectory()) Files.createDirectories(path);
            else if (file.contents == null) return path + " was changed";
            else Files.setLastModifiedTime(Files.write(path, file.contents), file.attributes.lastModifiedTime());
            file.attributes = Files.readAttributes(path, BasicFileAttributes.class);
        }
        return null;
    }

    /** All that is new or changed. Null if a part of a world is, which only a server's start reads. */
    Written written() throws IOException {
        Map<Path, byte[]> files = new TreeMap<>();
        for (Map.Entry<Path, BasicFileAttributes> each : list().entrySet()) {
            Path path = each.getKey();
            Saved before = saved.get(path);
            if (before != null && before.matches(each.getValue())) continue;
            byte[] contents = each.getValue().isDirectory() ? null : Files.readAllBytes(path);
            if (before != null && Arrays.equals(before.contents, contents)) continue;
            if (isRegion(path) || path.endsWith("level.dat")) return null;
            files.put(path, contents);
        }
        return new Written(files);
    }

    private TreeMap<Path, BasicFileAttributes> list() throws IOException {
        TreeMap<Path, BasicFileAttributes> found = new TreeMap<>();
        Files.find(
            root,
            Integer.MAX_VALUE,
            (path, attributes) -> !isLeftAlone(path, attributes) && found.put(path, attributes) == null
        ).forEach(path -> {});
        return found;
    }

    private boolean isLeftAlone(Path path, BasicFileAttributes attributes) {
        // The probe dates the regions of open sea that it writes to 1970. They are the same for every ride.
        if (isRegion(path)) return (
            attributes.size() <= EMPTY_REGION_BYTES || attributes.lastModifiedTime().toMillis() == 0
        );
        // The server's own SQLite keeps its native library loaded, and Windows then keeps the file.
        if (path.toString().endsWith("sqlitejdbc.dll")) return true;
        return path.endsWith("session.lock") || path.startsWith(root.resolve("logs"));
    }

    private static boolean isRegion(Path path) {
        return path.toString().endsWith(".mca");
    }
}
