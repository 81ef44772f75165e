package wakeline.probe.simulated;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.bukkit.Bukkit;
import org.bukkit.configuration.serialization.ConfigurationSerialization;
import org.bukkit.event.HandlerList;
import org.bukkit.plugin.RegisteredListener;
import wakeline.probe.era.current.Current;
import wakeline.probe.link.Agent;
import wakeline.probe.link.Loggers;
import wakeline.probe.link.Reflect;

/** The server's objects as they were at a checkpoint: worlds, counters, rules, recipes, commands and the scheduler. */
final class ServerState {

    /** The classes whose static fields are put back. */
    private static final Pattern SERVERS_OWN = Pattern.compile(
        "^(net\\.minecraft|org\\.bukkit|org\\.spigotmc|io\\.papermc|com\\.destroystokyo|co\\.aikar)\\."
    );
    /**
     * Other classes enter themselves in the static fields of these as they are initialised, which happens only once:
     * an event its list of handlers, and an entity the numbers of its data.
     */
    private static final Pattern REGISTERS = Pattern.compile("[.](HandlerList|SynchedEntityData|DataWatcher)$");
    /** Classes, by a part of their name, whose objects and static fields are not put back. */
    private static final Pattern LEFT_ALONE = Pattern.compile(
        String.join(
            "|",
            // These must remember.
            "^wakeline.probe.simulated.(WarmServer|AgentLink|SimulatedTimer)",
            // These have threads or open files. Log4j's levels and filters do not.
            "^io.netty.|^org.apache.logging.(?!.*(LoggerConfig|RootLogger|AppenderControlArraySet)$)|jline[.]",
            "[.]RegionFile$|[.]packs[.]",
            // These never change, and are most of a server's objects.
            "[.]BlockStateList|[.]BlockState$|[.]IBlockData$|[.]world[.]level[.]block[.][A-Za-z]*Block$",
            "^com.mojang.(datafixers|serialization)[.]|^com.google.gson.Gson$|[.]core[.](Holder|[A-Za-z]*Registry)",
            "^net.minecraft.world.level.(biome|levelgen.(DensityF|Noise|synth|structure|feature)|storage.loot)",
            "[.](ZeroBitStorage|SingleValuePalette|ResourceLocation|ResourceKey)$|[.]craftbukkit[.]block[.]impl[.]",
            "[.]datafix[.]|[.]dataconverter[.]|[.]phys[.]shapes[.]"
        )
    );

    private static final Set<Object> PLUGINS_LISTS = new HashSet<>();

    /** Null, or what the plugins hold that could not be put back. Nothing has been saved then. */
    final String refusal;

    private final int index;
    /** The list of an event that was first used later has no saved state. It had no listeners. */
    private final Set<HandlerList> savedLists = new HashSet<>(HandlerList.getHandlerLists());
    private final Loggers loggers = new Loggers();
    private final Object log4j = Reflect.invoke(Loggers.log4jRoot(), "getContext");

    /** `index` is how many checkpoints come before it. */
    ServerState(Object session, int index) {
        this.index = index;
        List<Object> roots = new ArrayList<>(
            Arrays.asList(ServerClasses.minecraftServer(), Bukkit.getServer(), session, Current.ERA)
        );
        List<Object> shared = new ArrayList<>(savedLists);
        shared.add(Reflect.invoke(log4j, "getConfiguration"));
        roots.addAll(shared);
        // Only initialised classes are saved, and an empty server has not needed these two yet. One numbers the entities,
        // and the other warns once of plugins that listen to logins.
        ServerClasses.entity();
        ServerClasses.find("io.papermc.paper.connection.HorriblePlayerLoginEventHack");
        for (Class<?> type : Agent.initialisedClasses()) {
            boolean isRoot = SERVERS_OWN.matcher(type.getName()).find() && !REGISTERS.matcher(type.getName()).find();
            if (isRoot && !LEFT_ALONE.matcher(type.getName()).find()) roots.add(type);
        }
        Predicate<Class<?>> skips = type -> LEFT_ALONE.matcher(type.getName()).find();
        refusal = Agent.addCheckpoint(roots, skips);
        if (index > 0) return;
        shared.addAll(BesideWorlds.objects());
        for (Object root : roots) {
            if (root instanceof Class && BesideWorlds.STATICS.matcher(((Class<?>) root).getName()).find()) shared.add(
                root
            );
        }
        Agent.saveBesideWorlds(shared, skips.or(type -> BesideWorlds.BORDER.matcher(type.getName()).find()));
    }

    /** Null, or why the plugins can't be put back. Nothing has been then. */
    String restore(boolean keepsWorlds) {
        // A class enters itself here as it is loaded, which it is only once.
        Map<String, Object> loadedLater = new HashMap<>(serialisable());
        if (keepsWorlds) Agent.goBackKeepingWorlds();
        String failure = keepsWorlds ? null : Agent.goBackTo(index);
        if (failure != null) return failure;
        if (index > 0) loadedLater.forEach(serialisable()::putIfAbsent);
        loggers.restore();
        Reflect.invoke(log4j, "updateLoggers");
        List<HandlerList> lists = Reflect.readStatic(HandlerList.class, "allLists");
        PLUGINS_LISTS.addAll(Agent.takePluginsLists());
        lists.removeIf(list -> !savedLists.contains(list) && PLUGINS_LISTS.contains(list));
        PLUGINS_LISTS.retainAll(savedLists);
        for (HandlerList list : lists) {
            if (savedLists.contains(list)) continue;
            for (RegisteredListener listener : list.getRegisteredListeners()) list.unregister(listener);
        }
        return null;
    }

    private static Map<String, Object> serialisable() {
        return Reflect.readStatic(ConfigurationSerialization.class, "aliases");
    }
}
