package wakeline.probe.simulated;

import dev.wakeline.reflect.Reflect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.bukkit.Bukkit;
import wakeline.probe.era.Era;

/** The server's objects as they were before any ride: worlds, counters, rules, lists, commands and the scheduler. */
final class ServerState {

    /** Their static fields are put back too, where the server has them. `~` is the package of the game's classes. */
    private static final String[] STATICS = {
        "~.MinecraftServer",
        "~.Entity",
        "~.CraftingManager",
        "org.bukkit.configuration.serialization.ConfigurationSerialization",
        "org.spigotmc.SpigotConfig",
        "org.spigotmc.CustomTimingsHandler",
    };
    /** Classes, by a part of their name, whose objects are not put back. */
    private static final Pattern LEFT_ALONE = Pattern.compile(
        String.join(
            "|",
            // These must remember.
            "^wakeline.probe.simulated.(WarmServer|AgentLink|SimulatedTimer)",
            // These have threads or open files.
            "^io.netty.|^org.apache.logging.|jline[.]",
            // These never change, and are most of a server's objects.
            "[.]BlockStateList"
        )
    );

    private final Runnable restoreObjects;
    private final Properties properties = new Properties();

    ServerState(Object session) {
        Object server = minecraftServer();
        List<Object> roots = new ArrayList<>(Arrays.asList(server, Bukkit.getServer(), session, Era.CURRENT));
        for (String name : STATICS) {
            Class<?> type = find(name.replace("~", gamePackage()));
            if (type != null) roots.add(type);
        }
        restoreObjects = Agent.snapshot(roots, type -> LEFT_ALONE.matcher(type.getName()).find());
        properties.putAll(System.getProperties());
    }

    void restore() {
        restoreObjects.run();
        System.getProperties().keySet().retainAll(properties.keySet());
        System.getProperties().putAll(properties);
    }

    static Object minecraftServer() {
        return Reflect.invoke(Bukkit.getServer(), "getServer");
    }

    private static String gamePackage() {
        return minecraftServer().getClass().getSuperclass().getPackage().getName();
    }

    private static Class<?> find(String name) {
        try {
            return Class.forName(name, true, Bukkit.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            return null;
        }
    }
}
