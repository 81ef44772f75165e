package helper;

import java.util.logging.Level;
import org.bukkit.plugin.java.JavaPlugin;

/** A library that runs other plugins' callbacks. */
public final class Helper extends JavaPlugin {

    public void later(Runnable callback) {
        getServer().getScheduler().runTask(this, callback);
    }

    public void logging(Runnable callback) {
        try {
            callback.run();
        } catch (RuntimeException e) {
            getLogger().log(Level.WARNING, "A callback failed", e);
        }
    }

    public void printing(Runnable callback) {
        try {
            callback.run();
        } catch (RuntimeException e) {
            e.printStackTrace();
        }
    }

    public void failingItself(Runnable unused) {
        logging(() -> Integer.parseInt("own"));
    }
}
