package bugs;

import java.util.function.Supplier;

/** Saves the result off the main thread, and forgets it 10 ticks later. Ticks that catch up get there first. */
public class AsyncSave extends RidePlugin {

    protected volatile String result;
    private boolean finished;

    @Override
    protected void tick() {
        if (finished || blocksAhead() < 12) return;
        finished = true;
        result = ticks + " ticks";
        Supplier<String> source = source();
        getServer()
            .getScheduler()
            .runTaskAsynchronously(this, () -> save(source));
        later(10, () -> result = null);
    }

    protected Supplier<String> source() {
        return () -> result;
    }

    private void save(Supplier<String> source) {
        try {
            // A database answers.
            Thread.sleep(200);
        } catch (InterruptedException stopped) {
            return;
        }
        String saved = source.get();
        later(0, () -> rider.sendMessage("Saved " + saved));
    }

    public static class Mended extends AsyncSave {

        @Override
        protected Supplier<String> source() {
            String copy = result;
            return () -> copy;
        }
    }
}
