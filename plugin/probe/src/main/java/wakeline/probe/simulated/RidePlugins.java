package wakeline.probe.simulated;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.bukkit.Bukkit;
import org.bukkit.configuration.file.FileConfiguration;
import org.bukkit.plugin.Plugin;
import wakeline.probe.link.Agent;
import wakeline.probe.link.Reflect;

/** The plugins of one ride: their files, and their loading into a running server, each time with new class loaders. */
final class RidePlugins {

    private static final Path FOLDER = Paths.get("plugins");
    private static final Pattern BOOTSTRAPPER = Pattern.compile("\\bbootstrapper[\"']?\\s*:");
    private static final int MOST_COLLECTIONS = 3;

    private final Map<Path, byte[]> files = new TreeMap<>();
    private final List<Plugin> loaded = new ArrayList<>();
    private final List<WeakReference<ClassLoader>> unloaded = new ArrayList<>();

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
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            Files.createDirectories(file.getValue() == null ? file.getKey() : file.getKey().getParent());
            if (file.getValue() != null) Files.write(file.getKey(), file.getValue());
        }
    }

    /** Null, or why a plugin would not be the same if it were loaded now. */
    String whyNeedsServerStart() throws IOException {
        for (File jar : jars()) {
            try (ZipFile zip = new ZipFile(jar)) {
                ZipEntry papers = zip.getEntry("paper-plugin.yml");
                if (papers == null) continue;
                String description = new String(ByteStreams.toByteArray(zip.getInputStream(papers)), UTF_8);
                if (BOOTSTRAPPER.matcher(description).find()) return jar.getName() + " has a bootstrapper";
            }
        }
        FileConfiguration bukkit = Reflect.read(Bukkit.getServer(), "configuration");
        for (Map.Entry<String, Object> setting : bukkit.getValues(true).entrySet()) {
            boolean makesWorld = setting.getKey().matches("worlds\\..*\\.(generator|biome-provider)");
            if (makesWorld && !setting.getValue().equals("WakelineProbe")) return setting.getValue() + " makes a world";
        }
        return null;
    }

    void load() {
        if (!jars().isEmpty()) PluginStart.start(jars(), loaded);
    }

    void unload() {
        Collections.reverse(loaded);
        for (Plugin plugin : loaded) Bukkit.getPluginManager().disablePlugin(plugin);
    }

    /** After the server's objects have been put back. Null, or what the plugins have left behind. */
    String leftover(boolean searchesMemory) throws IOException {
        closeLoaders();
        // A soft reference, or an object that is to be finalised, outlives the first collection.
        for (int left = searchesMemory ? MOST_COLLECTIONS : 0; left > 0 && !unloaded.isEmpty(); left--) {
            System.gc();
            unloaded.removeIf(loader -> loader.get() == null);
        }
        unloaded.removeIf(loader -> loader.get() == null);
        if (!searchesMemory || unloaded.isEmpty()) return null;
        String holder = Agent.holderOfPlugins();
        return "a plugin's classes are still held" + (holder == null ? "" : " by " + holder);
    }

    private void closeLoaders() throws IOException {
        for (Plugin plugin : loaded) {
            ClassLoader loader = plugin.getClass().getClassLoader();
            if (loader instanceof Closeable) ((Closeable) loader).close();
            unloaded.add(new WeakReference<>(loader));
        }
        loaded.clear();
    }

    private List<File> jars() {
        List<File> jars = new ArrayList<>();
        for (Path path : files.keySet()) {
            if (path.getParent().equals(FOLDER) && path.toString().endsWith(".jar")) jars.add(path.toFile());
        }
        return jars;
    }
}
