package bugs;

/** Burns fuel by the clock, while the boat moves by the tick. A slow server strands the rider. */
public class Fuel extends RidePlugin {

    private long boardedAt;
    private boolean over;

    @Override
    protected void tick() {
        if (ticks == 1) boardedAt = now();
        if (over || (ticks < 80 && burntMs() < 11_000)) return;
        over = true;
        rider.sendMessage(ticks < 80 ? "Voyage over: out of fuel" : "Voyage over: in port");
    }

    protected long burntMs() {
        return now() - boardedAt;
    }

    public static class Mended extends Fuel {

        @Override
        protected long burntMs() {
            return ticks * 50L;
        }
    }
}
