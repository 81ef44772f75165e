package wakeline.probe;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.command.CommandMap;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** What the probe needs of the server beyond Bukkit's API. */
final class Nms {

    private Nms() {}

    /** Calls the action after each tick's entities, tracker and connections. Running the result ends that. */
    static Runnable atEveryTickEnd(Runnable action) {
        Class<?> tickable = type("IUpdatePlayerListBox");
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) return method.invoke(action, arguments);
            action.run();
            return null;
        };
        Object hook = Proxy.newProxyInstance(tickable.getClassLoader(), new Class<?>[] { tickable }, handler);
        List<Object> hooks = Reflect.attempt(() -> serverListOf(tickable));
        hooks.add(hook);
        return () -> hooks.removeIf(each -> each == hook);
    }

    /** The scheduler orders by due tick alone, and leaves ties to chance. So this task is made long overdue. */
    static void runFirstInNextTick(Plugin plugin, Runnable action) {
        Reflect.call(Bukkit.getScheduler().runTask(plugin, action), "setNextRun", -1L);
    }

    /** Runs the action in this tick, after every plugin's tasks and before the entities. */
    static void runAfterTasks(Runnable action) {
        Reflect.<Queue<Runnable>>get(server(), "processQueue").add(action);
    }

    static CommandMap commands() {
        return Reflect.call(Bukkit.getServer(), "getCommandMap");
    }

    static Object handle(Object wrapper) {
        return Reflect.call(wrapper, "getHandle");
    }

    /** The handles that the world ticks, in order. */
    static List<Object> tickList(World world) {
        return Reflect.get(handle(world), "entityList");
    }

    static void tickFromTopOfList(World world) {
        Reflect.set(handle(world), "tickPosition", 0);
    }

    static boolean isInWorld(Object handle) {
        return Reflect.<Boolean>get(handle, "valid");
    }

    /** Bukkit's remove() leaves this to the entity loop, which then skips some other entity. */
    static void removeAtOnce(Entity entity) {
        Reflect.call(handle(entity.getWorld()), "removeEntity", handle(entity));
    }

    /** Bukkit's spawn() drops a boat's yaw. */
    static Boat spawnBoat(Location at) {
        Object world = handle(at.getWorld());
        Object boat = Reflect.attempt(() ->
            type("EntityBoat")
                .getConstructor(type("World"), double.class, double.class, double.class)
                .newInstance(world, at.getX(), at.getY(), at.getZ())
        );
        Reflect.set(boat, "yaw", at.getYaw());
        Reflect.call(world, "addEntity", boat);
        return Reflect.call(boat, "getBukkitEntity");
    }

    static Box boxOf(Entity entity) {
        return box(Reflect.call(handle(entity), "getBoundingBox"));
    }

    /** The boxes of the blocks and entities that are solid to this entity, within a margin around it. */
    static List<Box> solidsAround(Entity entity, double margin) {
        Object own = Reflect.call(handle(entity), "getBoundingBox");
        Object reach = Reflect.call(own, "grow", margin, margin, margin);
        List<Box> solids = new ArrayList<>();
        for (Object solid : Reflect.<List<?>>call(handle(entity.getWorld()), "getCubes", handle(entity), reach)) {
            solids.add(box(solid));
        }
        return solids;
    }

    /** The game's name, which scenarios use. Bukkit's materials have other names. */
    static String blockName(int id) {
        Object block = Reflect.attempt(() -> type("Block").getMethod("getById", int.class).invoke(null, id));
        return block.toString().replaceAll("^.*:|}$", "");
    }

    private static Box box(Object box) {
        return new Box(corner(box, "a", "b", "c"), corner(box, "d", "e", "f"));
    }

    private static double[] corner(Object box, String x, String y, String z) {
        return new double[] { Reflect.<Double>get(box, x), Reflect.<Double>get(box, y), Reflect.<Double>get(box, z) };
    }

    // The field's name is obfuscated, but no other has its type.
    @SuppressWarnings("unchecked")
    private static List<Object> serverListOf(Class<?> element) throws ReflectiveOperationException {
        String wanted = "java.util.List<" + element.getName() + ">";
        for (Field field : type("MinecraftServer").getDeclaredFields()) {
            if (!field.getGenericType().getTypeName().equals(wanted)) continue;
            field.setAccessible(true);
            return (List<Object>) field.get(server());
        }
        throw new NoSuchFieldException(wanted);
    }

    private static Object server() {
        return Reflect.call(Bukkit.getServer(), "getServer");
    }

    static Class<?> type(String name) {
        return Reflect.attempt(() -> Class.forName("net.minecraft.server.v1_8_R3." + name));
    }
}
