package bugs;

/** Starts the race in the second in which the count reads 0. A freeze can skip that second. */
public class Countdown extends RidePlugin {

    private long startsAt;
    private long shown = Long.MAX_VALUE;

    @Override
    protected void tick() {
        if (ticks == 1) startsAt = now() + 4000;
        long left = Math.floorDiv(startsAt - now(), 1000) + 1;
        if (left == shown || shown <= 0) return;
        shown = left;
        if (left > 0) rider.sendMessage("Starting in " + left);
        else rider.sendMessage(isDue(left) ? "Go!" : "The race was called off");
    }

    protected boolean isDue(long secondsLeft) {
        return secondsLeft == 0;
    }

    public static class Mended extends Countdown {

        @Override
        protected boolean isDue(long secondsLeft) {
            return secondsLeft <= 0;
        }
    }
}
