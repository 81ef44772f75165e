package wakeline.probe.lane;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.permissions.PermissionAttachment;
import org.bukkit.plugin.java.JavaPlugin;
import wakeline.probe.era.current.Current;
import wakeline.probe.signals.ItemCount;
import wakeline.probe.signals.Materials;

/** A player whom a lane expects. A login is arranged only if the server has no data of them, as at their first. */
final class LanePlayer {

    final Lane lane;
    private final LanePlan.Member plan;
    private String[] permissions;
    private PermissionAttachment attachment;
    private Player admitted;
    private volatile boolean hasJoined;
    private ItemCount leftWith = new ItemCount();

    LanePlayer(LanePlan.Member plan, Lane lane) {
        this.plan = plan;
        this.lane = lane;
        permissions = plan.permissions;
        UUID id = UUID.nameUUIDFromBytes(("OfflinePlayer:" + plan.name).getBytes(UTF_8));
        hasJoined = lane.plan.memory != null && Bukkit.getOfflinePlayer(id).hasPlayedBefore();
    }

    boolean isNewcomer() {
        return !hasJoined;
    }

    String name() {
        return plan.name;
    }

    /** Null while offline. */
    @SuppressWarnings("deprecation")
    Player player() {
        return Bukkit.getPlayerExact(plan.name);
    }

    /** Once for each connection, as early as the server has a player for it. */
    void admit(Player player) {
        if (player == admitted) return;
        admitted = player;
        if (!hasJoined) player.setOp(plan.op);
        attachment = player.addAttachment(JavaPlugin.getProvidingPlugin(getClass()));
        permit(permissions);
    }

    Location spawnPlace(Location saved) {
        if (hasJoined) return saved;
        Location at = lane.course.standingPlace(plan.at);
        at.setYaw(plan.yaw);
        return at;
    }

    void welcome(Player player) {
        admit(player);
        if (hasJoined) return;
        hasJoined = true;
        player.setGameMode(GameMode.SURVIVAL);
        player.getInventory().clear();
        if (plan.holdsBoat) player.setItemInHand(Current.ERA.boatItem(lane.plan.boat));
        for (LanePlan.Stack each : plan.items) {
            player.getInventory().addItem(Materials.stack(each.item, each.id, each.data, each.count));
        }
    }

    void permit(String[] replacement) {
        if (attachment != null) {
            attachment.getPermissions().keySet().forEach(attachment::unsetPermission);
            for (String permission : replacement) attachment.setPermission(permission, true);
        }
        permissions = replacement.clone();
    }

    /** While they are offline, those that they left with. */
    ItemCount items() {
        Player player = player();
        if (player == null) return leftWith;
        ItemCount count = new ItemCount();
        count.addPlayer(player);
        return count;
    }

    /** A player who is alone in a boat takes it along. */
    void noteQuit(Player player) {
        leftWith = new ItemCount();
        leftWith.addPlayer(player);
        Entity vehicle = player.getVehicle();
        boolean isShared = Bukkit.getOnlinePlayers()
            .stream()
            .anyMatch(other -> other != player && other.getVehicle() == vehicle);
        if (vehicle != null && !isShared) leftWith.addEntity(vehicle);
    }

    void dismiss() {
        Player player = player();
        if (player != null) player.kickPlayer("The ride is over.");
    }
}
