package bugs;

import java.util.Arrays;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;

/** Unloads a chest boat once its manifest is written. A boat that is emptied meanwhile has given its cargo twice. */
public class DoubleCargo extends StoringPlugin {

    @Override
    protected void tick() {
        if (ticks != 1) return;
        hold().addItem(new ItemStack(Material.GOLD_INGOT, 16));
        rider.sendMessage("Loaded");
    }

    @Override
    protected void command(String name) {
        ItemStack[] cargo = name.equals("unload") ? cargoToUnload() : takeCargo();
        if (name.equals("abandon")) handOver(cargo);
        else inBackground(() -> {
            write("manifest.txt", cargo.length + " stacks");
            later(0, () -> handOver(cargo));
        });
    }

    protected ItemStack[] cargoToUnload() {
        return cargo();
    }

    protected ItemStack[] takeCargo() {
        ItemStack[] cargo = cargo();
        hold().clear();
        return cargo;
    }

    private ItemStack[] cargo() {
        return Arrays.stream(hold().getContents()).filter(Objects::nonNull).map(ItemStack::clone).toArray(ItemStack[]::new);
    }

    private void handOver(ItemStack[] cargo) {
        hold().clear();
        rider.getInventory().addItem(cargo);
        rider.sendMessage("The hold is empty");
    }

    private Inventory hold() {
        return ((InventoryHolder) boat).getInventory();
    }

    public static class Mended extends DoubleCargo {

        @Override
        protected ItemStack[] cargoToUnload() {
            return takeCargo();
        }
    }
}
