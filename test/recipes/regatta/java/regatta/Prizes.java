package regatta;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.entity.HumanEntity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/** A menu with one prize for each player. The flaw: a prize counts as claimed only from the next tick. */
final class Prizes implements Listener {

    private final Plugin plugin;
    private final boolean flawed;
    private final Inventory menu = Bukkit.createInventory(null, 9, "Prizes");
    private final Set<UUID> claimed = new HashSet<>();

    Prizes(Plugin plugin, boolean flawed) {
        this.plugin = plugin;
        this.flawed = flawed;
        menu.setItem(4, new ItemStack(Material.CHEST));
    }

    void open(HumanEntity player) {
        player.openInventory(menu);
    }

    @EventHandler
    public void onClick(InventoryClickEvent event) {
        if (!event.getInventory().equals(menu)) return;
        event.setCancelled(true);
        HumanEntity player = event.getWhoClicked();
        if (event.getRawSlot() != 4 || claimed.contains(player.getUniqueId())) return;
        player.getInventory().addItem(new ItemStack(Material.DIAMOND));
        Runnable claim = () -> claimed.add(player.getUniqueId());
        if (flawed) Bukkit.getScheduler().runTask(plugin, claim);
        else claim.run();
    }
}
