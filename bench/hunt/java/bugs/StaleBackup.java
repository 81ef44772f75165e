package bugs;

/** Backs the standings up after a spike, into the file that the result goes to. A slow backup lands on top of the result. */
public class StaleBackup extends StoringPlugin {

    private long lastTickAt;

    @Override
    protected void tick() {
        if (ticks > 1 && ticks < 80 && now() - lastTickAt > 1000) store(() -> write("standings.txt", "under way"));
        lastTickAt = now();
        if (ticks == 120) store(() -> write("standings.txt", "final"));
        if (ticks == 130) rider.sendMessage("The race is over");
    }

    protected void store(Runnable task) {
        inBackground(task);
    }

    public static class Mended extends StaleBackup {

        @Override
        protected void store(Runnable task) {
            inOrder(task);
        }
    }
}
