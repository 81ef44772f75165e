package wakeline.probe.simulated;

import dev.wakeline.reflect.Reflect;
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
import java.util.zip.ZipFile;
import org.bukkit.Bukkit;
import org.bukkit.command.CommandMap;
import org.bukkit.plugin.InvalidDescriptionException;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;
import org.bukkit.plugin.PluginLoadOrder;

/** The plugins of one ride: their files, and their loading into a running server, each time with new class loaders. */
final class RidePlugins {

    private static final Path FOLDER = Paths.get("plugins");
    private static final int MOST_COLLECTIONS = 3;

    private final Map<Path, byte[]> files = new TreeMap<>();
    private final List<Plugin> loaded = new ArrayList<>();
    private final List<WeakReference<ClassLoader>> unloaded = new ArrayList<>();

    /** A file as the harness sends it. */
    static final class Sent {

        /** Under plugins/. */
        String path;
        String base64;
    }

    /** For this ride and the next ones. */
    void use(Sent[] given, String testedJar) throws IOException {
        files.clear();
        for (Sent file : given) files.put(FOLDER.resolve(file.path), Base64.getDecoder().decode(file.base64));
        if (testedJar.isEmpty() || files.containsKey(Paths.get(testedJar))) return;
        // A container builds EvenKeel for itself.
        files.put(Paths.get(testedJar), Files.readAllBytes(Paths.get(System.getenv("WAKELINE_EVENKEEL"))));
    }

    void write() throws IOException {
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            Files.createDirectories(file.getKey().getParent());
            Files.write(file.getKey(), file.getValue());
        }
    }

    /** Null, or why a plugin would not be the same if it were loaded now. */
    String whyNeedsServerStart() throws IOException {
        for (File jar : jars()) {
            if (!PluginStart.IS_POSSIBLE) return "this server loads plugins only as it starts";
            try (ZipFile zip = new ZipFile(jar)) {
                if (zip.getEntry("paper-plugin.yml") != null) return jar.getName() + " has a paper-plugin.yml";
                if (zip.getEntry("plugin.yml") == null) return jar.getName() + " has no plugin.yml";
                PluginDescriptionFile plugin = new PluginDescriptionFile(
                    zip.getInputStream(zip.getEntry("plugin.yml"))
                );
                if (plugin.getLoad() == PluginLoadOrder.STARTUP) return plugin.getName() + " loads before the worlds";
                String taken = takenCommand(plugin);
                if (taken != null) return plugin.getName() + " replaces the server's command " + taken;
            } catch (InvalidDescriptionException e) {
                return jar.getName() + " has a faulty plugin.yml";
            }
        }
        return null;
    }

    void load() {
        if (jars().isEmpty()) return;
        loaded.addAll(PluginStart.load(jars().toArray(new File[0])));
        PluginStart.enable(loaded);
    }

    void unload() {
        Collections.reverse(loaded);
        for (Plugin plugin : loaded) Bukkit.getPluginManager().disablePlugin(plugin);
    }

    /** After the server's objects have been put back. Null, or what the plugins have left behind. */
    String leftover(boolean searchesMemory) throws IOException {
        String thread = Agent.pluginThread();
        if (thread != null) return "a plugin's thread \"" + thread + "\" did not end";
        closeLoaders();
        // A soft reference, or an object that is to be finalised, outlives the first collection.
        for (int left = searchesMemory ? MOST_COLLECTIONS : 0; left > 0 && !unloaded.isEmpty(); left--) {
            System.gc();
            unloaded.removeIf(loader -> loader.get() == null);
        }
        unloaded.removeIf(loader -> loader.get() == null);
        return searchesMemory && !unloaded.isEmpty() ? "the server still refers to a plugin's classes" : null;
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

    // At a server's start, plugins get their commands before the game does.
    private static String takenCommand(PluginDescriptionFile plugin) {
        if (plugin.getCommands() == null) return null;
        CommandMap commands = Reflect.invoke(Bukkit.getServer(), "getCommandMap");
        for (Map.Entry<String, Map<String, Object>> command : plugin.getCommands().entrySet()) {
            Object aliases = command.getValue() == null ? null : command.getValue().get("aliases");
            List<Object> names = new ArrayList<>(
                aliases instanceof List ? (List<?>) aliases : Collections.singleton(aliases)
            );
            names.add(command.getKey());
            for (Object name : names)
                if (name != null && commands.getCommand(name.toString()) != null) return name.toString();
        }
        return null;
    }
}
