package race;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.bukkit.event.player.PlayerEvent;

/** For other plugins, such as a leaderboard. */
public final class RaceFinishEvent extends PlayerEvent {

    private static final HandlerList HANDLERS = new HandlerList();

    RaceFinishEvent(Player player) {
        super(player);
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
