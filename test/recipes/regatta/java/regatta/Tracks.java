package regatta;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.vehicle.VehicleMoveEvent;
import org.bukkit.plugin.Plugin;

/** Each track is a start line across z. The flaws: laps are timed in ticks, and tracks are saved only at a clean stop. */
final class Tracks implements Listener {

    private final boolean flawed;
    private final File file;
    private final YamlConfiguration lines;
    private final Map<Entity, Long> lapStarts = new HashMap<>();

    Tracks(Plugin plugin, boolean flawed) {
        this.flawed = flawed;
        file = new File(plugin.getDataFolder(), "tracks.yml");
        lines = YamlConfiguration.loadConfiguration(file);
    }

    void create(String name, double z) {
        lines.set(name, z);
        if (!flawed) save();
    }

    String names() {
        return String.join(", ", lines.getKeys(false));
    }

    void save() {
        try {
            lines.save(file);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    @EventHandler
    public void onMove(VehicleMoveEvent event) {
        for (String name : lines.getKeys(false)) {
            double z = lines.getDouble(name);
            if (event.getFrom().getZ() >= z || event.getTo().getZ() < z) continue;
            long now = flawed ? event.getVehicle().getTicksLived() * 50L : System.currentTimeMillis();
            for (Entity rider : event.getVehicle().getPassengers()) {
                Long start = lapStarts.put(rider, now);
                if (start != null) rider.sendMessage("Lap time: " + (now - start) + " ms");
            }
        }
    }
}
