package bugs;

import org.bukkit.event.EventHandler;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;

/** Saves a purse at the quit and loads it at the join, each in a task. A slow save comes after the next load. */
public class LostUpdate extends StoringPlugin {

    private int coins;

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        rider = event.getPlayer();
        store(() -> {
            int stored = Integer.parseInt(read("purse.txt", "0"));
            later(0, () -> {
                coins = stored;
                event.getPlayer().sendMessage("Your purse holds " + coins);
            });
        });
    }

    @EventHandler
    public void onQuit(PlayerQuitEvent event) {
        int last = coins;
        store(() -> write("purse.txt", last));
    }

    @Override
    protected void command(String name) {
        coins += 10;
        rider.sendMessage("Earned 10");
    }

    protected void store(Runnable task) {
        inBackground(task);
    }

    public static class Mended extends LostUpdate {

        @Override
        protected void store(Runnable task) {
            inOrder(task);
        }
    }
}
