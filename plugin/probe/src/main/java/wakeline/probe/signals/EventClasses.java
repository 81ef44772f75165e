package wakeline.probe.signals;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.bukkit.Bukkit;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.plugin.Plugin;

/** Finds events' classes in the jars of the server and its plugins. Bukkit lists only those that have been used. */
final class EventClasses {

    /** The server's jar does not change, and reading its index takes a while. */
    private static Map<String, List<String>> serversOwn;

    private final Map<Plugin, Map<String, List<String>>> plugins = new LinkedHashMap<>();

    EventClasses() {
        for (Plugin plugin : Bukkit.getPluginManager().getPlugins()) {
            plugins.put(plugin, classesBeside(plugin.getClass(), name -> true));
        }
    }

    /** Every event of this name, with or without its package. */
    List<Class<?>> named(String name) {
        List<Class<?>> found = load(Event.class.getClassLoader(), serversOwn(), name);
        plugins.forEach((plugin, names) -> found.addAll(load(plugin.getClass().getClassLoader(), names, name)));
        return found;
    }

    /** The simple names of the classes beside `plugin` that are called events. */
    List<String> namesIn(Plugin plugin) {
        return eventNames(plugins.get(plugin));
    }

    List<String> allNames() {
        List<String> names = eventNames(serversOwn());
        plugins.values().forEach(each -> names.addAll(eventNames(each)));
        return names;
    }

    /** Empty for a class such as VehicleEvent, whose subclasses each have their own. */
    static Optional<HandlerList> handlersOf(Class<?> event) {
        for (Class<?> owner = event; owner != Event.class; owner = owner.getSuperclass()) {
            try {
                Method method = owner.getDeclaredMethod("getHandlerList");
                if (!Modifier.isStatic(method.getModifiers())) continue;
                method.setAccessible(true);
                return Optional.ofNullable((HandlerList) method.invoke(null));
            } catch (NoSuchMethodException e) {
                continue;
            } catch (ReflectiveOperationException | LinkageError e) {
                break;
            }
        }
        return Optional.empty();
    }

    private static Map<String, List<String>> serversOwn() {
        if (serversOwn == null) serversOwn = classesBeside(Event.class, name -> name.endsWith("Event.class"));
        return serversOwn;
    }

    private static List<String> eventNames(Map<String, List<String>> classes) {
        return classes
            .values()
            .stream()
            .flatMap(List::stream)
            .filter(name -> name.endsWith("Event") && !name.matches("(net\\.minecraft|org\\.apache|io\\.netty)\\..*"))
            .map(EventClasses::simpleName)
            .collect(Collectors.toList());
    }

    private static String simpleName(String name) {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }

    private static List<Class<?>> load(ClassLoader loader, Map<String, List<String>> classes, String wanted) {
        List<Class<?>> events = new ArrayList<>();
        for (String name : classes.getOrDefault(simpleName(wanted), Collections.emptyList())) {
            if (!simpleName(name).equals(wanted) && !name.replace('$', '.').equals(wanted)) continue;
            try {
                Class<?> found = Class.forName(name, false, loader);
                if (found != Event.class && Event.class.isAssignableFrom(found)) events.add(found);
            } catch (ClassNotFoundException | LinkageError e) {
                // It extends a class of a plugin that is not installed, so it can't be fired either.
                continue;
            }
        }
        return events;
    }

    /** By their simple names. */
    private static Map<String, List<String>> classesBeside(Class<?> member, Predicate<String> wanted) {
        CodeSource source = member.getProtectionDomain().getCodeSource();
        if (source == null) return Collections.emptyMap();
        try (ZipFile jar = new ZipFile(new File(source.getLocation().toURI()))) {
            return jar
                .stream()
                .map(ZipEntry::getName)
                .filter(name -> name.endsWith(".class") && !name.startsWith("META-INF/") && wanted.test(name))
                .map(name -> name.substring(0, name.length() - ".class".length()).replace('/', '.'))
                .collect(Collectors.groupingBy(EventClasses::simpleName, LinkedHashMap::new, Collectors.toList()));
        } catch (IOException | URISyntaxException | IllegalArgumentException e) {
            // Its events are then unknown, and a ride that asks for one is told so.
            return Collections.emptyMap();
        }
    }
}
