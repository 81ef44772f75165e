package bugs;

import org.bukkit.event.EventHandler;
import org.bukkit.event.player.PlayerJoinEvent;

/** Announces a record at once, and writes it with the next save of all, up to a second later. A crash between loses it. */
public class LostRecord extends StoringPlugin {

    protected String record;
    private String written = "";

    @Override
    public void onEnable() {
        super.onEnable();
        record = read("record.txt", "");
        written = record;
        getServer().getScheduler().runTaskTimer(this, this::saveAll, 20, 20);
    }

    @EventHandler
    public void onJoin(PlayerJoinEvent event) {
        later(105, () -> {
            boolean isNew = record.isEmpty();
            if (isNew) setRecord("5.25 s");
            event.getPlayer().sendMessage((isNew ? "New record: " : "Standing record: ") + record);
        });
    }

    protected void setRecord(String time) {
        record = time;
    }

    protected void saveAll() {
        if (!record.equals(written)) write("record.txt", record);
        written = record;
    }

    public static class Mended extends LostRecord {

        @Override
        protected void setRecord(String time) {
            record = time;
            saveAll();
        }
    }
}
