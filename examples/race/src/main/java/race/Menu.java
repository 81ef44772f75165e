package race;

import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;

/** One row, with a feather that starts the race. */
final class Menu implements InventoryHolder {

    static final int START_SLOT = 4;

    private final Inventory inventory = Bukkit.createInventory(this, 9, "Races");

    Menu() {
        inventory.setItem(START_SLOT, new ItemStack(Material.FEATHER));
    }

    @Override
    public Inventory getInventory() {
        return inventory;
    }
}
