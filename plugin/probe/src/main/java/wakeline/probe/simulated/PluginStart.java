package wakeline.probe.simulated;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.logging.Level;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.bukkit.command.Command;
import org.bukkit.event.Event;
import org.bukkit.event.world.WorldInitEvent;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginLoadOrder;
import org.bukkit.plugin.PluginManager;
import wakeline.probe.link.Reflect;

/** Does for plugins in a running server what the server does for them at its start, in the same order. */
final class PluginStart {

    private static final String PAPER = "io.papermc.paper.plugin.";
    private static final String LIFECYCLE = PAPER + "lifecycle.event.";
    /** From 1.19.3 on, Paper's own manager loads plugins, and calls their `onLoad`. */
    private static final Object PAPERS_LAUNCH = ServerClasses.constant(
        PAPER + "entrypoint.LaunchEntryPointHandler",
        "INSTANCE"
    );

    private PluginStart() {}

    /** `loaded` gets them before any is enabled. */
    static void start(List<File> jars, List<Plugin> loaded) {
        PluginManager manager = Bukkit.getPluginManager();
        List<Plugin> before = Arrays.asList(manager.getPlugins());
        Map<String, Command> commands = Reflect.read(
            Reflect.invoke(Bukkit.getServer(), "getCommandMap"),
            "knownCommands"
        );
        Map<String, Command> lateCommands = takeLateCommands(commands);
        Map<String, World> worlds = Reflect.read(Bukkit.getServer(), "worlds");
        Map<String, World> hidden = new LinkedHashMap<>(worlds);
        worlds.clear();
        try {
            if (PAPERS_LAUNCH != null) loadOnPaper(jars);
            else for (Plugin plugin : manager.loadPlugins(new JarsOnly(jars))) callOnLoad(plugin);
            loaded.addAll(Arrays.asList(manager.getPlugins()));
            loaded.removeAll(before);
            enable(loaded, PluginLoadOrder.STARTUP);
        } finally {
            worlds.putAll(hidden);
        }
        for (World world : hidden.values()) manager.callEvent(new WorldInitEvent(world));
        for (World world : hidden.values()) manager.callEvent(new WorldLoadEvent(world));
        enable(loaded, PluginLoadOrder.POSTWORLD);
        lateCommands.forEach((label, command) -> {
            if (commands.get(label) == null) commands.put(label, command);
        });
        announce();
    }

    /** At a server's start these come after the plugins', and so give way to them. Paper's own do that at any time. */
    private static Map<String, Command> takeLateCommands(Map<String, Command> commands) {
        boolean gamesGiveWay = ServerClasses.has(Command.class, "canBeOverriden");
        Map<String, Command> late = new HashMap<>();
        for (String label : gamesGiveWay ? Arrays.asList("help", "?") : new ArrayList<>(commands.keySet())) {
            Command command = commands.get(label);
            if (command == null || label.contains(":")) continue;
            String kind = command.getClass().getSimpleName();
            if (kind.equals("HelpCommand") || (kind.equals("VanillaCommandWrapper") && !gamesGiveWay)) late.put(
                label,
                commands.remove(label)
            );
        }
        return late;
    }

    // Paper's way for a running server refuses a paper-plugin.yml, so this takes the way of its start.
    private static void loadOnPaper(List<File> jars) {
        Object entry = ServerClasses.constant(PAPER + "entrypoint.Entrypoint", "PLUGIN");
        List<Object> providers = Reflect.read(Reflect.invoke(PAPERS_LAUNCH, "get", entry), "providers");
        List<Object> started = new ArrayList<>(providers);
        providers.clear();
        Class<?> source = ServerClasses.find(PAPER + "provider.source.FileProviderSource");
        Function<Object, String> inWords = path -> "File '" + path + "'";
        for (File jar : jars) {
            Reflect.attempt(() ->
                ServerClasses.find(PAPER + "util.EntrypointUtil")
                    .getMethod("registerProvidersFromSource", source.getInterfaces()[0], Object.class)
                    .invoke(null, source.getConstructor(Function.class).newInstance(inWords), jar.toPath())
            );
        }
        Reflect.invoke(PAPERS_LAUNCH, "enter", entry);
        providers.addAll(0, started);
    }

    private static void enable(List<Plugin> plugins, PluginLoadOrder order) {
        Object server = Bukkit.getServer();
        String enable = ServerClasses.has(server.getClass(), "enablePlugin", Plugin.class)
            ? "enablePlugin"
            : "loadPlugin";
        for (Plugin plugin : plugins) {
            if (!plugin.isEnabled() && plugin.getDescription().getLoad() == order) Reflect.invoke(
                server,
                enable,
                plugin
            );
        }
    }

    private static void announce() {
        Object server = Bukkit.getServer();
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

        JarsOnly(List<File> jars) {
            super("plugins");
            this.jars = jars.toArray(new File[0]);
        }

        @Override
        public File[] listFiles() {
            return jars;
        }
    }
}
