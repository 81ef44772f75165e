package wakeline.probe.simulated;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.bukkit.Bukkit;
import wakeline.probe.era.Era;

/** The server's objects as they were before any ride: worlds, counters, rules, lists, commands and the scheduler. */
final class ServerState {

    /** Their static fields are put back too, where the server has them. `~` is the package of its main class. */
    private static final String[] STATICS = {
        "~.MinecraftServer",
        "~.CraftingManager",
        "net.minecraft.world.level.levelgen.RandomSupport",
        "org.bukkit.configuration.serialization.ConfigurationSerialization",
        "org.spigotmc.SpigotConfig",
        "org.spigotmc.CustomTimingsHandler",
        "co.aikar.timings.TimingsManager",
        "io.papermc.paper.command.brigadier.PaperCommands",
        "io.papermc.paper.plugin.entrypoint.LaunchEntryPointHandler",
        "io.papermc.paper.plugin.provider.classloader.PaperClassLoaderStorageAccess",
    };
    /** Classes, by a part of their name, whose objects are not put back. */
    private static final Pattern LEFT_ALONE = Pattern.compile(
        String.join(
            "|",
            // These must remember.
            "^wakeline.probe.simulated.(WarmServer|AgentLink|SimulatedTimer)",
            // These have threads or open files.
            "^io.netty.|^org.apache.logging.|jline[.]|[.]RegionFile$|[.]packs[.]",
            // These never change, and are most of a server's objects.
            "[.]BlockStateList|[.]BlockState$|[.]IBlockData$|[.]world[.]level[.]block[.][A-Za-z]*Block$",
            "^com.mojang.(datafixers|serialization)[.]|^com.google.gson.Gson$|[.]core[.](Holder|[A-Za-z]*Registry)",
            "^net.minecraft.world.level.(biome|levelgen.(DensityF|Noise|synth|structure|feature)|storage.loot)"
        )
    );

    private final Runnable restoreObjects;
    private final Properties properties = new Properties();

    ServerState(Object session) {
        Object server = ServerClasses.minecraftServer();
        List<Object> roots = new ArrayList<>(Arrays.asList(server, Bukkit.getServer(), session, Era.CURRENT));
        roots.add(ServerClasses.entity());
        for (String name : STATICS) {
            Class<?> type = ServerClasses.find(
                name.replace("~", server.getClass().getSuperclass().getPackage().getName())
            );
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
}
