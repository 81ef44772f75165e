package bugs;

/** Counts a lap while the boat is on the line, at most once in 2 s. A freeze on the line counts two. */
public class DoubleLap extends RidePlugin {

    protected boolean wasOnLine;
    private long countedAt;
    private int laps;

    @Override
    protected void tick() {
        boolean onLine = blocksAhead() >= 10 && blocksAhead() < 11.4;
        if (onLine && isNewLap()) {
            countedAt = now();
            rider.sendMessage("Lap " + ++laps);
        }
        if (wasOnLine && !onLine) rider.sendMessage("Clear of the line");
        wasOnLine = onLine;
    }

    protected boolean isNewLap() {
        return now() - countedAt > 2000;
    }

    public static class Mended extends DoubleLap {

        @Override
        protected boolean isNewLap() {
            return !wasOnLine;
        }
    }
}
