package wakeline.probe.signals;

import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.Locale;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.inventory.ItemStack;
import wakeline.probe.link.Json;
import wakeline.probe.link.Reflect;

/** Before 1.13 Bukkit's names are not the game's, so there items and blocks go by their numbers. */
@SuppressWarnings("deprecation")
public final class Materials {

    private static final boolean NUMBERED = Material.getMaterial("LEGACY_AIR") == null;

    private Materials() {}

    public static ItemStack stack(String name, int id, short data, int count) {
        if (!NUMBERED) return new ItemStack(Material.matchMaterial(name), count);
        Material numbered = Arrays.stream(Material.values())
            .filter(each -> each.getId() == id)
            .findFirst()
            .get();
        return new ItemStack(numbered, count, data);
    }

    static String nameOf(Material material) {
        return NUMBERED ? String.valueOf(material.getId()) : material.name().toLowerCase(Locale.ROOT);
    }

    static JsonObject describe(Block block) {
        if (NUMBERED) return Json.object("text", nameOf(block.getType()), "data", block.getData());
        String state = Reflect.invoke(Reflect.invoke(block, "getBlockData"), "getAsString");
        return Json.object("text", state.replace("minecraft:", ""));
    }
}
