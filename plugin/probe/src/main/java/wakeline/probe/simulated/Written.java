package wakeline.probe.simulated;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Map;
import org.bukkit.Bukkit;
import wakeline.probe.link.Reflect;

/** What had been written to a warm server's folder by the time of its crash. */
final class Written {

    private final Map<Path, byte[]> files;

    /** A folder has no contents. */
    Written(Map<Path, byte[]> files) {
        this.files = files;
    }

    /** For a server that has gone back to before its plugins. */
    void putBack() throws IOException {
        RidePlugins.write(files);
        // The lists of operators and bans are written at each change, and read only at the start.
        if (
            files
                .keySet()
                .stream()
                .noneMatch(path -> path.toString().matches("..[\\w-]+[.]json"))
        ) return;
        Object players = Reflect.invoke(Bukkit.getServer(), "getHandle");
        for (Field field : players.getClass().getSuperclass().getDeclaredFields()) {
            Class<?> kind = field.getType().getSuperclass();
            if (kind == null || !kind.getSimpleName().matches("JsonList|StoredUserList")) continue;
            field.setAccessible(true);
            Reflect.invoke(Reflect.get(field, players), "load");
        }
    }
}
