package wakeline.probe;

/** An order that can't be carried out, for a reason that the harness shows as it stands. */
final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message);
    }
}
