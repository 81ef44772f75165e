package bugs;

/** Marks a prize as taken in the next tick. Two claims that lag brings into one tick are both paid. */
public class DoubleClaim extends RidePlugin {

    protected boolean taken;

    @Override
    protected void command(String name) {
        rider.sendMessage(taken ? "Claim refused" : "Claim paid");
        markTaken();
    }

    protected void markTaken() {
        later(1, () -> taken = true);
    }

    public static class Mended extends DoubleClaim {

        @Override
        protected void markTaken() {
            taken = true;
        }
    }
}
