package wakeline.probe.simulated;

import dev.wakeline.reflect.Reflect;
import java.util.Properties;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.spigotmc.SpigotConfig;
import wakeline.probe.era.Era;
import wakeline.probe.era.legacy.LegacyEra;

/** Changes the view distance of a 1.8 server that has no players, in every place to which its start copies it. */
final class ViewDistance {

    /** Later versions get a JVM for each view distance. */
    static final boolean CAN_CHANGE = Era.CURRENT instanceof LegacyEra;

    private ViewDistance() {}

    static void set(int chunks) {
        Object server = ServerState.minecraftServer();
        Properties properties = Reflect.read(Reflect.invoke(server, "getPropertyManager"), "properties");
        properties.setProperty("view-distance", String.valueOf(chunks));
        SpigotConfig.config.set("world-settings.default.view-distance", chunks);
        Object players = Reflect.invoke(Bukkit.getServer(), "getHandle");
        setOn(players, chunks);
        for (World world : Bukkit.getWorlds()) {
            Object handle = Reflect.invoke(world, "getHandle");
            Reflect.write(Reflect.read(handle, "spigotConfig"), "viewDistance", chunks);
            setOn(Reflect.invoke(handle, "getPlayerChunkMap"), chunks);
            // How far the tracker shows entities, in blocks.
            Reflect.write(Reflect.invoke(handle, "getTracker"), "e", Reflect.invoke(players, "d"));
        }
    }

    private static void setOn(Object target, int chunks) {
        Reflect.attempt(() -> target.getClass().getMethod("a", int.class).invoke(target, chunks));
    }
}
