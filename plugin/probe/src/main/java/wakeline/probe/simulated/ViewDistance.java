package wakeline.probe.simulated;

import java.util.Properties;
import org.bukkit.Bukkit;
import org.bukkit.World;
import org.spigotmc.SpigotConfig;
import wakeline.probe.era.current.Current;
import wakeline.probe.era.legacy.LegacyEra;
import wakeline.probe.link.Reflect;

/** Changes the view distance of a server that has no players, in every place to which its start copies it. */
final class ViewDistance {

    private static final boolean IS_LEGACY = Current.ERA instanceof LegacyEra;
    /** On 1.8, and where the game's members have Mojang's names. Others get a JVM for each view distance. */
    static final boolean CAN_CHANGE =
        IS_LEGACY ||
        (ServerClasses.has(players().getClass(), "setViewDistance", int.class) &&
            ServerClasses.has(ServerClasses.minecraftServer().getClass(), "getProperties"));

    private ViewDistance() {}

    static void set(int chunks) {
        SpigotConfig.config.set("world-settings.default.view-distance", chunks);
        for (World world : Bukkit.getWorlds()) {
            Reflect.write(Reflect.read(Reflect.invoke(world, "getHandle"), "spigotConfig"), "viewDistance", chunks);
        }
        if (IS_LEGACY) {
            setOnLegacy(chunks);
            return;
        }
        Object properties = Reflect.invoke(ServerClasses.minecraftServer(), "getProperties");
        Object setting = Reflect.read(properties, "viewDistance");
        // Newer servers keep it in a holder. Their own setter would also rewrite server.properties.
        if (setting instanceof Integer) Reflect.write(properties, "viewDistance", chunks);
        else Reflect.write(setting, "value", chunks);
        Reflect.invoke(players(), "setViewDistance", chunks);
    }

    private static void setOnLegacy(int chunks) {
        Object manager = Reflect.invoke(ServerClasses.minecraftServer(), "getPropertyManager");
        Reflect.<Properties>read(manager, "properties").setProperty("view-distance", String.valueOf(chunks));
        setOn(players(), chunks);
        for (World world : Bukkit.getWorlds()) {
            Object handle = Reflect.invoke(world, "getHandle");
            setOn(Reflect.invoke(handle, "getPlayerChunkMap"), chunks);
            // How far the tracker shows entities, in blocks.
            Reflect.write(Reflect.invoke(handle, "getTracker"), "e", Reflect.invoke(players(), "d"));
        }
    }

    private static Object players() {
        return Reflect.invoke(Bukkit.getServer(), "getHandle");
    }

    private static void setOn(Object target, int chunks) {
        Reflect.attempt(() -> target.getClass().getMethod("a", int.class).invoke(target, chunks));
    }
}
