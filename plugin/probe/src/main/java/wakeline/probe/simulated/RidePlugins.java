package wakeline.probe.simulated;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bukkit.Bukkit;
import org.bukkit.plugin.Plugin;
import wakeline.probe.link.Agent;

/** The plugins of one ride: their files, and their loading into a running server, each time with new class loaders. */
final class RidePlugins {

    private static final Path FOLDER = Paths.get("plugins");
    private static final int MOST_COLLECTIONS = 3;
    private static final int MOST_UNTRACED = 30;
    private static final String STILL_HELD = "a plugin's classes are still held";

    private final Map<Path, byte[]> files = new TreeMap<>();
    private final List<Plugin> loaded = new ArrayList<>();
    private final List<WeakReference<ClassLoader>> unloaded = new ArrayList<>();
    /** How many class loaders have outlived their plugin, though no object refers to them. */
    private int untraced;

    /** A file as the harness sends it. */
    static final class Sent {

        /** Under plugins/. */
        String path;
        /** Null for a folder. */
        String base64;
    }

    /** For this ride and the next ones. */
    void use(Sent[] given) {
        files.clear();
        for (Sent file : given)
            files.put(FOLDER.resolve(file.path), file.base64 == null ? null : Base64.getDecoder().decode(file.base64));
    }

    void write() throws IOException {
        write(files);
    }

    /** A folder has no contents. */
    static void write(Map<Path, byte[]> files) throws IOException {
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            Files.createDirectories(file.getValue() == null ? file.getKey() : file.getKey().getParent());
            if (file.getValue() != null) Files.write(file.getKey(), file.getValue());
        }
    }

    void load() {
        if (!jars().isEmpty()) PluginStart.start(jars(), loaded);
    }

    void disable() {
        for (int i = loaded.size() - 1; i >= 0; i--) Bukkit.getPluginManager().disablePlugin(loaded.get(i));
    }

    /** After the bare server's objects have been put back. */
    void forget() throws IOException {
        for (Plugin plugin : loaded) {
            ClassLoader loader = plugin.getClass().getClassLoader();
            if (loader instanceof Closeable) ((Closeable) loader).close();
            unloaded.add(new WeakReference<>(loader));
        }
        loaded.clear();
        unloaded.removeIf(loader -> loader.get() == null);
    }

    /** Null, or what the plugins that were forgotten have left in memory. */
    String leftover() {
        // A soft reference, or an object that is to be finalised, outlives the first collection.
        for (int left = MOST_COLLECTIONS; left > 0; left--) if (areCollected()) return null;
        String holder = Agent.holderOfPlugins();
        if (holder != null) return STILL_HELD + " by " + holder;
        // Compiled code that is running holds classes too, as does a compiler at work. That only costs memory.
        untraced += unloaded.size();
        unloaded.clear();
        return untraced > MOST_UNTRACED ? STILL_HELD : null;
    }

    /** Whether classes that no object holds may be piling up. */
    boolean mayLeak() {
        return untraced > 0 && unloaded.size() > MOST_UNTRACED;
    }

    private boolean areCollected() {
        if (!unloaded.isEmpty()) System.gc();
        unloaded.removeIf(loader -> loader.get() == null);
        return unloaded.isEmpty();
    }

    private List<File> jars() {
        List<File> jars = new ArrayList<>();
        for (Path path : files.keySet()) {
            if (path.getParent().equals(FOLDER) && path.toString().endsWith(".jar")) jars.add(path.toFile());
        }
        return jars;
    }
}
