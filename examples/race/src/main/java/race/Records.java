package race;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.entity.Player;

/** Each player's best lap, kept in a file. */
final class Records {

    private final File file;
    private final YamlConfiguration best;

    Records(File file) {
        this.file = file;
        best = YamlConfiguration.loadConfiguration(file);
    }

    /** Returns whether the lap is their best. */
    boolean offer(Player player, long lapMs) {
        if (lapMs >= best.getLong(player.getName(), Long.MAX_VALUE)) return false;
        best.set(player.getName(), lapMs);
        try {
            best.save(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return true;
    }

    String tell(Player player) {
        String name = player.getName();
        return best.contains(name) ? "Your record is " + best.getLong(name) + " ms" : "You have no record yet.";
    }
}
