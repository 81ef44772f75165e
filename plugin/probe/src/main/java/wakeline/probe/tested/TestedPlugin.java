package wakeline.probe.tested;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Boat;
import org.bukkit.plugin.Plugin;
import wakeline.probe.link.Agent;
import wakeline.probe.link.Reflect;

/** The plugin under test, known by the classes in its jar. With no jar it is nowhere to be seen. */
public final class TestedPlugin {

    private final Set<String> classes = new HashSet<>();
    private String path;

    public TestedPlugin(String jar) throws IOException {
        use(jar);
    }

    /** A warm server gets its plugin with each ride. */
    public void use(String jar) throws IOException {
        classes.clear();
        path = jar;
        if (jar.isEmpty()) return;
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class") || !name.matches(".*\\.jar\\w*")) {
                    add(name);
                    continue;
                }
                // Some plugins keep most of their code in a jar inside their jar.
                try (ZipInputStream inner = new ZipInputStream(zip.getInputStream(entry))) {
                    for (ZipEntry each; (each = inner.getNextEntry()) != null; ) add(each.getName());
                }
            }
        }
    }

    private void add(String file) {
        // Copies of the server's own classes, shaded in by mistake, are never the ones that run.
        if (!file.endsWith(".class") || file.matches("(org/bukkit|org/spigotmc|net/minecraft)/.*")) return;
        classes.add(file.replaceAll("\\.class$", "").replace('/', '.'));
    }

    /** Tells its classes by name, from any thread. Null if it has none. */
    public Predicate<String> classes() {
        return exists() ? new HashSet<>(classes)::contains : null;
    }

    boolean exists() {
        return !classes.isEmpty();
    }

    boolean has(String className) {
        return classes.contains(className);
    }

    public Optional<Plugin> instance() {
        return Arrays.stream(Bukkit.getPluginManager().getPlugins())
            .filter(plugin -> classes.contains(plugin.getClass().getName()))
            .findFirst();
    }

    /** As the agent writes it. Null if there is no plugin, or no agent that counts. */
    public String coverage(boolean withMap) {
        return instance()
            .filter(plugin -> Agent.KEEPS_TIME)
            .map(plugin -> Agent.coverage(plugin.getClass().getName(), withMap ? path : null))
            .orElse(null);
    }

    /** The innermost frame that is the plugin's. */
    Optional<StackTraceElement> frameIn(StackTraceElement[] stack) {
        return Arrays.stream(stack)
            .filter(frame -> classes.contains(frame.getClassName()))
            .findFirst();
    }

    public boolean offersHandOff() {
        return instance().flatMap(TestedPlugin::handOffMethod).isPresent();
    }

    /** Whether the plugin took it on. */
    public boolean handOff(Boat boat, Location to) {
        Plugin plugin = instance().get();
        return Reflect.attempt(() -> {
            try {
                return (Boolean) handOffMethod(plugin).get().invoke(plugin, boat, to.clone());
            } catch (InvocationTargetException e) {
                Bukkit.getLogger().log(Level.SEVERE, "Could not hand a boat to " + plugin.getName(), e.getCause());
                throw e;
            }
        });
    }

    private static Optional<Method> handOffMethod(Plugin plugin) {
        try {
            Method method = plugin.getClass().getMethod("handOff", Boat.class, Location.class);
            return Optional.of(method).filter(found -> found.getReturnType() == boolean.class);
        } catch (NoSuchMethodException | NoClassDefFoundError e) {
            // The error comes from a class whose other methods name a soft dependency that is not installed.
            return Optional.empty();
        }
    }
}
