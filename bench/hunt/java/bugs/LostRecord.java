package bugs;

import org.bukkit.event.EventHandler;
import org.bukkit.event.player.PlayerJoinEvent;

/** Announces a record at once, and writes it half a second later. A crash between loses it, and it is won again. */
public class LostRecord extends StoringPlugin {

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        later(150, () -> {
            boolean isNew = read("record.txt", "").isEmpty();
            if (isNew) keep(() -> write("record.txt", "7.5 s"));
            event.getPlayer().sendMessage((isNew ? "New" : "Standing") + " record: 7.5 s");
        });
    }

    protected void keep(Runnable save) {
        later(10, save);
    }

    public static class Mended extends LostRecord {

        @Override
        protected void keep(Runnable save) {
            save.run();
        }
    }
}
