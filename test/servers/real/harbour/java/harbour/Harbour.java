package harbour;

import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Boat;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.java.JavaPlugin;

/** Does the ordinary things that plugins do to a player and the world, each on `/harbour WORD`. */
public final class Harbour extends JavaPlugin implements Listener {

    @Override
    public void onEnable() {
        getServer().getPluginManager().registerEvents(this, this);
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        Player player = (Player) sender;
        Location at = player.getLocation();
        switch (words[0]) {
            case "prize":
                at.getWorld()
                    .dropItem(at.add(0, 1, 0), new ItemStack(Material.DIAMOND))
                    .setPickupDelay(0);
                return true;
            case "hurt":
                player.damage(1000, player);
                return true;
            case "rain":
                at.getWorld().setStorm(true);
                player.sendMessage("Raining: " + at.getWorld().hasStorm());
                return true;
            case "home":
                return player.teleport(at.add(40, 1, 0));
            case "double":
                at.getWorld().spawnEntity(at.add(5, 1, 0), boatType());
                return true;
            default:
                return false;
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        getLogger().info("Damage: " + event.getCause());
    }

    private static EntityType boatType() {
        for (EntityType type : EntityType.values()) {
            if (type.getEntityClass() != null && Boat.class.isAssignableFrom(type.getEntityClass())) return type;
        }
        throw new IllegalStateException("This server has no boats.");
    }
}
