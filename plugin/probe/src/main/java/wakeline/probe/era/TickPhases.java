package wakeline.probe.era;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Queue;
import org.bukkit.Bukkit;
import org.bukkit.plugin.Plugin;
import wakeline.probe.link.Reflect;

/** Places in a tick that Bukkit's API lacks. They are found by CraftBukkit's own names, which every version keeps. */
public final class TickPhases {

    private TickPhases() {}

    /** The scheduler orders by due tick, so this task is made long overdue. Call it after the tick's tasks. */
    public static void runFirstInNextTick(Plugin probe, Runnable action) {
        Reflect.invoke(Bukkit.getScheduler().runTask(probe, action), "setNextRun", -1L);
    }

    /** Runs the action in this tick, after every plugin's tasks and before the entities. */
    public static void runAfterTasks(Runnable action) {
        Reflect.<Queue<Runnable>>read(server(), "processQueue").add(action);
    }

    /** Calls the action after each tick's entities, tracker and connections. Running the result ends that. */
    @SuppressWarnings("unchecked")
    public static Runnable atEveryTickEnd(Runnable action) {
        Field field = tickablesField();
        Class<?> tickable = elementOf(field);
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) return method.invoke(action, arguments);
            action.run();
            return null;
        };
        Object hook = Proxy.newProxyInstance(tickable.getClassLoader(), new Class<?>[] { tickable }, handler);
        field.setAccessible(true);
        List<Object> hooks = (List<Object>) Reflect.get(field, server());
        hooks.add(hook);
        return () -> hooks.removeIf(each -> each == hook);
    }

    /** The class that a field of type List holds. Null for any other field. */
    public static Class<?> elementOf(Field field) {
        if (field.getType() != List.class || !(field.getGenericType() instanceof ParameterizedType)) return null;
        Type element = ((ParameterizedType) field.getGenericType()).getActualTypeArguments()[0];
        return element instanceof Class ? (Class<?>) element : null;
    }

    // Its name is obfuscated, but it is the server's first list of an interface with one method and no parameter.
    private static Field tickablesField() {
        Class<?> owner = server().getClass();
        while (!owner.getSimpleName().equals("MinecraftServer")) owner = owner.getSuperclass();
        for (Field field : owner.getDeclaredFields()) {
            Class<?> element = elementOf(field);
            if (element == null || !element.isInterface() || element.getMethods().length != 1) continue;
            if (element.getMethods()[0].getParameterCount() == 0) return field;
        }
        throw new IllegalStateException("This server has no list of things to run at the end of a tick.");
    }

    private static Object server() {
        return Reflect.invoke(Bukkit.getServer(), "getServer");
    }
}
