package wakeline.probe.simulated;

import dev.wakeline.reflect.Reflect;
import java.io.File;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import org.bukkit.Bukkit;
import org.bukkit.event.Event;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;

/** Does for plugins in a running server what the server does for them at its start. */
final class PluginStart {

    private static final String LIFECYCLE = "io.papermc.paper.plugin.lifecycle.event.";
    /** From 1.19 on, Paper's own manager loads plugins, and calls their `onLoad`. */
    private static final boolean HAS_PAPERS_MANAGER =
        ServerClasses.find("io.papermc.paper.plugin.manager.PaperPluginManagerImpl") != null;

    /** The first releases of that manager take only a whole folder. */
    static final boolean IS_POSSIBLE =
        !HAS_PAPERS_MANAGER || ServerClasses.has(PluginManager.class, "loadPlugins", File[].class);

    private PluginStart() {}

    /** The server works out their order. */
    static List<Plugin> load(File[] jars) {
        PluginManager manager = Bukkit.getPluginManager();
        if (HAS_PAPERS_MANAGER) {
            Method load = Reflect.attempt(() -> PluginManager.class.getMethod("loadPlugins", File[].class));
            return Arrays.asList(
                (Plugin[]) Reflect.call(load, Reflect.read(manager, "paperPluginManager"), (Object) jars)
            );
        }
        List<Plugin> plugins = Arrays.asList(manager.loadPlugins(new JarsOnly(jars)));
        plugins.forEach(PluginStart::callOnLoad);
        return plugins;
    }

    static void enable(List<Plugin> plugins) {
        Object server = Bukkit.getServer();
        String enable = ServerClasses.has(server.getClass(), "enablePlugin", Plugin.class)
            ? "enablePlugin"
            : "loadPlugin";
        for (Plugin plugin : plugins) Reflect.invoke(server, enable, plugin);
        if (ServerClasses.has(server.getClass(), "syncCommands")) Reflect.invoke(server, "syncCommands");
        askForPapersCommands();
        Class<?> loaded = ServerClasses.find("org.bukkit.event.server.ServerLoadEvent");
        if (loaded == null) return;
        Object startup = ServerClasses.constant(loaded.getName() + "$LoadType", "STARTUP");
        Bukkit.getPluginManager().callEvent(
            Reflect.attempt(() -> (Event) loaded.getConstructor(startup.getClass()).newInstance(startup))
        );
    }

    private static void askForPapersCommands() {
        Object commands = ServerClasses.constant("io.papermc.paper.command.brigadier.PaperCommands", "INSTANCE");
        if (commands == null) return;
        Reflect.invoke(commands, "setValid");
        Reflect.invoke(
            ServerClasses.constant(LIFECYCLE + "LifecycleEventRunner", "INSTANCE"),
            "callReloadableRegistrarEvent",
            ServerClasses.constant(LIFECYCLE + "types.LifecycleEvents", "COMMANDS"),
            commands,
            Plugin.class,
            ServerClasses.constant(LIFECYCLE + "registrar.ReloadableRegistrarEvent$Cause", "INITIAL")
        );
    }

    /** A failure is logged in the server's words. */
    private static void callOnLoad(Plugin plugin) {
        try {
            plugin.getLogger().info("Loading " + plugin.getDescription().getFullName());
            plugin.onLoad();
        } catch (RuntimeException | LinkageError e) {
            String what = e.getMessage() + " initializing " + plugin.getDescription().getFullName();
            Bukkit.getLogger().log(Level.SEVERE, what, e);
        }
    }

    /** The folder without the probe, which is loaded already. */
    @SuppressWarnings("serial")
    private static final class JarsOnly extends File {

        private final File[] jars;

        JarsOnly(File[] jars) {
            super("plugins");
            this.jars = jars;
        }

        @Override
        public File[] listFiles() {
            return jars;
        }
    }
}
