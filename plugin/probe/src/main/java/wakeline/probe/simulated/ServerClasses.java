package wakeline.probe.simulated;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.bukkit.Bukkit;
import wakeline.probe.link.Reflect;

/** Finds what only some servers have. */
final class ServerClasses {

    private ServerClasses() {}

    static Object minecraftServer() {
        return Reflect.invoke(Bukkit.getServer(), "getServer");
    }

    /** Null if it is missing. */
    static Class<?> find(String name) {
        try {
            return Class.forName(name, true, Bukkit.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    /** Null if its class is missing. */
    static Object constant(String className, String name) {
        Class<?> owner = find(className);
        return owner == null ? null : Reflect.attempt(() -> owner.getField(name).get(null));
    }

    static boolean has(Class<?> type, String method, Class<?>... parameters) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method each : owner.getDeclaredMethods()) {
                if (each.getName().equals(method) && Arrays.equals(each.getParameterTypes(), parameters)) return true;
            }
        }
        return false;
    }

    /** The game's own class of entities, whatever this server calls it. */
    static Class<?> entity() {
        Class<?> wrapper = find(Bukkit.getServer().getClass().getPackage().getName() + ".entity.CraftEntity");
        return find(Reflect.attempt(() -> wrapper.getMethod("getHandle").getReturnType().getName()));
    }
}
