package wakeline.probe.simulated;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The files of a server's folder as they were before any ride. Small ones are put back, and large ones must not change. */
final class ServerFolder {

    private static final long MOST_KEPT_BYTES = 256 * 1024;
    /** The server makes a region's file, with this header, as soon as it looks for a chunk there. It keeps it open. */
    private static final long EMPTY_REGION_BYTES = 8192;

    private final File root;
    private final Set<File> folders = new HashSet<>();
    private final Map<File, byte[]> contents = new HashMap<>();
    private final Map<File, String> stamps = new HashMap<>();

    ServerFolder(File root) throws IOException {
        this.root = root;
        save(root);
    }

    /** Null, or what could not be put back. */
    String restore() throws IOException {
        for (Map.Entry<File, String> large : stamps.entrySet()) {
            if (!stampOf(large.getKey()).equals(large.getValue())) return large.getKey() + " was changed";
        }
        String leftover = removeNew(root);
        for (File folder : folders) Files.createDirectories(folder.toPath());
        for (Map.Entry<File, byte[]> small : contents.entrySet()) {
            File file = small.getKey();
            boolean isSame = file.isFile() && Arrays.equals(Files.readAllBytes(file.toPath()), small.getValue());
            if (!isSame) Files.write(file.toPath(), small.getValue());
        }
        return leftover;
    }

    private void save(File file) throws IOException {
        if (isLeftAlone(file)) return;
        if (file.isDirectory()) {
            folders.add(file);
            for (File child : file.listFiles()) save(child);
        } else if (isRegion(file) || file.getName().endsWith(".jar") || file.length() > MOST_KEPT_BYTES) {
            stamps.put(file, stampOf(file));
        } else {
            contents.put(file, Files.readAllBytes(file.toPath()));
        }
    }

    private String removeNew(File file) throws IOException {
        if (isLeftAlone(file) || contents.containsKey(file) || stamps.containsKey(file)) return null;
        if (isRegion(file)) return "chunks were saved to " + file;
        if (!file.isDirectory() || Files.isSymbolicLink(file.toPath())) {
            Files.delete(file.toPath());
            return null;
        }
        for (File child : file.listFiles()) {
            String leftover = removeNew(child);
            if (leftover != null) return leftover;
        }
        if (!folders.contains(file) && file.list().length == 0) Files.delete(file.toPath());
        return null;
    }

    private boolean isLeftAlone(File file) {
        // The probe dates the regions of open sea that it writes to 1970. They are the same for every ride.
        if (isRegion(file)) return file.length() <= EMPTY_REGION_BYTES || file.lastModified() == 0;
        // The server's own SQLite keeps its native library loaded, and Windows then keeps the file.
        if (file.getName().endsWith("sqlitejdbc.dll")) return true;
        return file.getName().equals("session.lock") || file.equals(new File(root, "logs"));
    }

    private static boolean isRegion(File file) {
        return file.getName().endsWith(".mca");
    }

    private static String stampOf(File file) {
        return file.length() + " " + file.lastModified();
    }
}
