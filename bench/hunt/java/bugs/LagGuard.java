package bugs;

/** Pauses the race after a spike, and puts its state back 40 ticks later. A second spike saves "paused" as that state. */
public class LagGuard extends RidePlugin {

    protected String state = "racing";
    private String saved;
    private long lastTickAt;
    private int resumesAt;

    @Override
    protected void tick() {
        if (ticks > 1 && now() - lastTickAt > 800) {
            if (shouldSave()) saved = state;
            state = "paused";
            resumesAt = ticks + 40;
        }
        lastTickAt = now();
        if (ticks == resumesAt) state = saved;
        if (ticks >= 110 && ticks >= resumesAt && state != null) {
            rider.sendMessage("Time is up, and you were " + state);
            state = null;
        }
    }

    protected boolean shouldSave() {
        return true;
    }

    public static class Mended extends LagGuard {

        @Override
        protected boolean shouldSave() {
            return !"paused".equals(state);
        }
    }
}
