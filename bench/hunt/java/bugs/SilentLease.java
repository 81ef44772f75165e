package bugs;

/** Holds a lock for 6 ticks, on a lease of 1.5 s. Nothing shows when it does so, so no fault can be aimed at it. */
public class SilentLease extends RidePlugin {

    protected long leasedAt;
    private boolean lost;

    @Override
    protected void tick() {
        if (ticks == 57) leasedAt = now();
        if (ticks > 57 && ticks <= 63) keepLease();
        if (ticks == 63) lost = now() - leasedAt > 1500;
        if (ticks == 120) rider.sendMessage(lost ? "Scores lost" : "Scores written");
    }

    protected void keepLease() {}

    public static class Mended extends SilentLease {

        @Override
        protected void keepLease() {
            leasedAt = now();
        }
    }
}
