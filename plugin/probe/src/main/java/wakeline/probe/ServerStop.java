package wakeline.probe;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.Bukkit;
import wakeline.probe.link.Reflect;

/** Makes the server seem to be stopping. A plugin that is disabled at any other time takes that for a reload. */
final class ServerStop {

    private ServerStop() {}

    static void during(Runnable work) {
        Object server = Reflect.invoke(Bukkit.getServer(), "getServer");
        Map<Field, Boolean> before = new HashMap<>();
        for (Class<?> type = server.getClass(); type != null; type = type.getSuperclass()) {
            if (!type.getSimpleName().equals("MinecraftServer")) continue;
            for (Field field : type.getDeclaredFields()) {
                if (
                    field.getType() != boolean.class || !field.getName().matches("hasStopped|isRunning|running")
                ) continue;
                field.setAccessible(true);
                before.put(field, (Boolean) Reflect.get(field, server));
                Reflect.set(field, server, field.getName().equals("hasStopped"));
            }
        }
        try {
            work.run();
        } finally {
            before.forEach((field, value) -> Reflect.set(field, server, value));
        }
    }
}
