package wakeline.probe.simulated;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.bukkit.Bukkit;
import org.bukkit.World;
import wakeline.probe.link.Reflect;

/**
 * The part of a server that a restart makes anew: all in which plugins enter themselves. The rest is what a clean stop
 * saves and a start loads, so a warm server leaves it in memory.
 */
final class BesideWorlds {

    /** The classes whose static fields are in it. */
    static final Pattern STATICS = Pattern.compile(
        "^org.bukkit.(?!craftbukkit)|^io.papermc.paper.(plugin|command|event)[.]|^co.aikar[.]|Timings" +
            "|[.](CraftingManager|RecipesFurnace)$"
    );
    /** The classes at which it ends. */
    static final Pattern BORDER = Pattern.compile(
        "^wakeline[.]|(Craft|Minecraft|Dedicated|World)Server$|PlayerList$|[.]Craft(World|Chunk|Scheduler)$|Scoreboard" +
            "|[.]world[.](level|entity)[.]|[.]server[.](level|network)[.]|[.](moonrise|entity)[.]|[.]Entity[A-Z][a-z]+$"
    );
    /** Of the game's server, Bukkit's, and each of Bukkit's worlds. */
    private static final Pattern FIELDS = Pattern.compile(
        "\\w*[pP]luginManager|servicesManager|commandMap|helpMap|messenger|\\w+Metadata|populators" +
            "|resources|vanillaCommandDispatcher"
    );

    private BesideWorlds() {}

    static List<Object> objects() {
        List<Object> found = new ArrayList<>();
        addFields(ServerClasses.minecraftServer(), found);
        addFields(Bukkit.getServer(), found);
        for (World world : Bukkit.getWorlds()) addFields(world, found);
        return found;
    }

    private static void addFields(Object owner, List<Object> found) {
        for (Class<?> type = owner.getClass(); type != Object.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!FIELDS.matcher(field.getName()).matches()) continue;
                field.setAccessible(true);
                if (Reflect.get(field, owner) != null) found.add(Reflect.get(field, owner));
            }
        }
    }
}
