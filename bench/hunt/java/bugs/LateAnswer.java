package bugs;

/** Drops an offer after 40 ticks, and does not expect an answer later than that. A stall brings one. */
public class LateAnswer extends RidePlugin {

    protected String offer;

    @Override
    protected void tick() {
        if (ticks != 70) return;
        offer = "a faster boat";
        rider.sendMessage("Type /accept for " + offer);
        later(40, () -> offer = null);
    }

    @Override
    protected void command(String name) {
        rider.sendMessage("Noted");
        accept();
    }

    protected void accept() {
        rider.sendMessage("You get " + offer.toUpperCase());
    }

    public static class Mended extends LateAnswer {

        @Override
        protected void accept() {
            if (offer == null) rider.sendMessage("Too late");
            else super.accept();
        }
    }
}
