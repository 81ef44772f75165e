package wakeline.agent.reset;

/** Whether a plugin's class is being initialised. Java does that once, so no ride may depend on what happens meanwhile. */
public final class Initialisers {

    /** One that throws never says that it has ended, which only the stack shows. It is looked at once in so many asks. */
    private static final int ASKS_PER_LOOK = 256;

    private static int unfinished;
    private static int failed;
    private static int asks;

    private Initialisers() {}

    public static void begin() {
        unfinished++;
        asks = 0;
    }

    public static void end() {
        failed = Math.min(failed, --unfinished);
    }

    public static boolean isAnyRunning() {
        if (unfinished > failed && asks++ % ASKS_PER_LOOK == 0 && !isOnStack()) failed = unfinished;
        return unfinished > failed;
    }

    /** For when no plugin's code is running. */
    static boolean hasAnyFailed() {
        return unfinished > 0;
    }

    static void clear() {
        unfinished = 0;
        failed = 0;
    }

    private static boolean isOnStack() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String name = frame.getMethodName();
            if (name.equals("<clinit>") || name.equals(Statics.INITIALISER)) return true;
        }
        return false;
    }
}
