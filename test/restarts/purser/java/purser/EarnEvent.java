package purser;

import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.bukkit.event.player.PlayerEvent;

public final class EarnEvent extends PlayerEvent {

    public enum State {
        PAID,
        NOT_PAID,
    }

    private static final HandlerList HANDLERS = new HandlerList();
    private final int coins;

    EarnEvent(Player player, int coins) {
        super(player);
        this.coins = coins;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public int coins() {
        return coins;
    }

    public double getLapTime() {
        return 3150.5;
    }

    public String getNote() {
        return "Well done, " + player.getName();
    }

    public boolean isFirst() {
        return coins == 1;
    }

    public State getState() {
        return State.NOT_PAID;
    }

    public float getBroken() {
        throw new IllegalStateException("Not yet known");
    }
}
