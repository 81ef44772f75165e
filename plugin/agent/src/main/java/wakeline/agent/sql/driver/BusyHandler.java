package wakeline.agent.sql.driver;

/** The shape of the driver's class of this name, for the compiler. It is never loaded. */
abstract class BusyHandler {

    /** Gives 0 to give up. */
    protected abstract int callback(int earlierCalls);
}
