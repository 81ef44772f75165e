package wakeline.probe.signals;

import com.google.gson.JsonObject;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.bukkit.Bukkit;
import org.bukkit.Chunk;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.BlockState;
import org.bukkit.block.Chest;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.ItemFrame;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.BlockStateMeta;
import org.bukkit.inventory.meta.ItemMeta;
import wakeline.probe.era.modern.Api;
import wakeline.probe.link.Json;
import wakeline.probe.link.Reflect;

/** How many there are of each item. What a shulker box or a bundle holds counts too. */
public final class ItemCount {

    private static final Class<?> BUNDLE = Api.type("org.bukkit.inventory.meta.BundleMeta");
    /** It is a class on old servers, and an interface on new ones. */
    private static final Method TOP_OF_VIEW = Api.method(
        Api.type("org.bukkit.inventory.InventoryView"),
        "getTopInventory"
    );

    private final Map<String, Integer> counts = new TreeMap<>();

    public void add(ItemCount other) {
        other.counts.forEach((name, count) -> counts.merge(name, count, Integer::sum));
    }

    /** All but the players, in the loaded chunks that are accepted. */
    public void addWorlds(Predicate<Chunk> accepts) {
        for (World world : Bukkit.getWorlds()) {
            for (Chunk chunk : world.getLoadedChunks()) {
                if (accepts.test(chunk)) for (BlockState block : chunk.getTileEntities()) addBlock(block);
            }
            for (Entity entity : world.getEntities()) {
                if (!entity.isDead() && accepts.test(entity.getLocation().getChunk())) addEntity(entity);
            }
        }
    }

    /** A plugin's menu only shows its items, so of an open window only a crafting grid counts. */
    public void addPlayer(Player player) {
        addAll(SignalWatch.stacksIn(player.getInventory()));
        addInventory(player.getEnderChest());
        addStack(player.getItemOnCursor());
        Inventory top = (Inventory) Reflect.call(TOP_OF_VIEW, player.getOpenInventory());
        boolean isGrid = top.getType().name().matches("CRAFTING|WORKBENCH");
        // Its first slot is what could be made.
        if (isGrid) for (int slot = 1; slot < top.getSize(); slot++) addStack(top.getItem(slot));
    }

    public void addEntity(Entity entity) {
        if (entity instanceof Player) return;
        if (entity instanceof Item) addStack(((Item) entity).getItemStack());
        if (entity instanceof ItemFrame) addStack(((ItemFrame) entity).getItem());
        if (entity instanceof InventoryHolder) addInventory(((InventoryHolder) entity).getInventory());
        if (entity instanceof ArmorStand) {
            addAll(Arrays.asList(((ArmorStand) entity).getEquipment().getArmorContents()));
            addStack(((ArmorStand) entity).getItemInHand());
        }
    }

    public JsonObject toJson() {
        JsonObject json = Json.object();
        counts.forEach((name, count) -> Json.extend(json, name, count));
        return json;
    }

    // Each half of a double chest has the whole as its inventory.
    private void addBlock(BlockState block) {
        if (block instanceof Chest) addInventory(((Chest) block).getBlockInventory());
        else if (block instanceof InventoryHolder) addInventory(((InventoryHolder) block).getInventory());
    }

    private void addInventory(Inventory inventory) {
        addAll(Arrays.asList(inventory.getContents()));
    }

    private void addAll(Collection<ItemStack> stacks) {
        stacks.forEach(this::addStack);
    }

    private void addStack(ItemStack stack) {
        if (stack == null || stack.getType() == Material.AIR) return;
        counts.merge(Materials.nameOf(stack.getType()), stack.getAmount(), Integer::sum);
        ItemMeta meta = stack.hasItemMeta() ? stack.getItemMeta() : null;
        if (BUNDLE != null && BUNDLE.isInstance(meta)) addAll(Reflect.invoke(meta, "getItems"));
        if (stack.getType().name().endsWith("SHULKER_BOX") && meta instanceof BlockStateMeta) {
            addBlock(((BlockStateMeta) meta).getBlockState());
        }
    }
}
