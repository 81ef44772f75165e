package wakeline.probe.link;

/** A request that can't be carried out, for a reason that the harness shows as it stands. */
public final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }
}
