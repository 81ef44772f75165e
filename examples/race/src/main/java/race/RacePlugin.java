package race;

import java.io.File;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.plugin.java.JavaPlugin;

public final class RacePlugin extends JavaPlugin implements Listener {

    private final Map<Player, Race> races = new HashMap<>();
    private Records records;

    @Override
    public void onEnable() {
        records = new Records(new File(getDataFolder(), "records.yml"));
        getServer().getPluginManager().registerEvents(this, this);
        getServer()
            .getScheduler()
            .runTaskTimer(this, () -> races.values().removeIf(race -> !race.tick()), 1, 1);
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] args) {
        if (!(sender instanceof Player)) return false;
        Player player = (Player) sender;
        if (args.length == 0) player.openInventory(new Menu().getInventory());
        else if (args[0].equals("start")) start(player);
        else if (args[0].equals("record")) player.sendMessage(records.tell(player));
        else return false;
        return true;
    }

    @EventHandler
    public void onClick(InventoryClickEvent event) {
        if (!(event.getInventory().getHolder() instanceof Menu)) return;
        event.setCancelled(true);
        if (event.getRawSlot() != Menu.START_SLOT) return;
        Player player = (Player) event.getWhoClicked();
        getServer()
            .getScheduler()
            .runTask(this, () -> player.closeInventory());
        start(player);
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        races.remove(event.getPlayer());
    }

    private void start(Player player) {
        if (!player.isInsideVehicle()) {
            player.sendMessage("Get into a boat first.");
            return;
        }
        player.sendMessage("Get ready, " + player.getName() + ".");
        races.put(player, new Race(player, records));
    }
}
