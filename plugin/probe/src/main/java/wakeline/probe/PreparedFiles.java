package wakeline.probe;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import wakeline.probe.era.current.Current;
import wakeline.probe.link.Json;
import wakeline.probe.link.Refusal;
import wakeline.probe.link.Request;

/** Hands the harness the folders that a preparation or an outage has left. They go through the link: a container shares none. */
final class PreparedFiles {

    private static final long MOST_BYTES = 200L << 20;
    /** The server's own. */
    private static final List<String> LEFT_OUT = Arrays.asList("logs", "cache", "config", "versions", "crash-reports");

    private final List<Object> files = new ArrayList<>();
    private final Map<String, File> regions = new TreeMap<>();
    private long bytes;

    private PreparedFiles() {}

    static void send(Request request) {
        boolean withWorlds = request.get("worlds", boolean.class);
        if (withWorlds) Current.ERA.saveWorlds();
        request.answer("files", list(withWorlds, false));
    }

    /** The server's `lists` are those of its operators, bans and known players. */
    static List<Object> list(boolean withWorlds, boolean withLists) {
        PreparedFiles found = new PreparedFiles();
        if (withLists) for (File file : new File(".").listFiles((in, name) -> name.endsWith(".json")))
            found.add(file, ".");
        for (File folder : new File(".").listFiles(File::isDirectory)) {
            boolean isWorld = new File(folder, "level.dat").exists() || new File(folder, "session.lock").exists();
            if (LEFT_OUT.contains(folder.getName()) || (isWorld && !withWorlds)) continue;
            for (File child : folder.listFiles()) {
                boolean isPlugin =
                    folder.getName().equals("plugins") && child.isFile() && child.getName().endsWith(".jar");
                if (!isPlugin && !child.getName().matches("session\\.lock|\\.paper-remapped")) found.add(
                    child,
                    folder.getName()
                );
            }
        }
        // A save that has begun is let finish, since half of one would leave holes in the course.
        Current.ERA.finishSaving();
        found.regions.forEach(found::addFile);
        return found.files;
    }

    private void add(File file, String folder) {
        String path = folder + '/' + file.getName();
        if (file.isDirectory()) {
            files.add(Json.object("path", path));
            for (File child : file.listFiles()) add(child, path);
            return;
        }
        // The probe dates the regions of open sea that it writes to 1970, and writes them again for each server.
        if (!path.endsWith(".mca")) addFile(path, file);
        else if (file.lastModified() != 0) regions.put(path, file);
    }

    private void addFile(String path, File file) {
        bytes += file.length();
        if (bytes > MOST_BYTES) throw new Refusal(
            "It left more than " + (MOST_BYTES >> 20) + " MB of files, which is the limit."
        );
        try {
            files.add(
                Json.object(
                    "path",
                    path,
                    "base64",
                    Base64.getEncoder().encodeToString(Files.readAllBytes(file.toPath()))
                )
            );
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
