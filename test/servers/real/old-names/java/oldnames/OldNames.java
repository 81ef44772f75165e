package oldnames;

import net.minecraft.world.entity.EnumCreatureType;
import org.bukkit.plugin.java.JavaPlugin;

/** Starts only if it has been remapped. */
public final class OldNames extends JavaPlugin {

    @Override
    public void onEnable() {
        getLogger().info("Linked to " + EnumCreatureType.class.getSimpleName());
    }
}
