package wakeline.agent.reset;

/** Plugins hold something that could not be put back. The message says what, as a clause. */
@SuppressWarnings("serial")
public final class Unsavable extends RuntimeException {

    public Unsavable(String what) {
        super(what, null, false, false);
    }
}
