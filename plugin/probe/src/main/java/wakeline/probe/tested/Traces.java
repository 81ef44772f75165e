package wakeline.probe.tested;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Tells from stack traces whether an exception got out of the tested plugin's code. */
final class Traces {

    private static final int MOST_CAUSES = 20;
    private static final Pattern RUNS_TASKS = Pattern.compile(
        "java\\.util\\.concurrent\\.(CompletableFuture|FutureTask|ForkJoinTask).*"
    );
    private static final Pattern LOGS_FOR_OTHERS = Pattern.compile(
        "(java|jdk|sun|wakeline|org\\.apache\\.logging|org\\.slf4j)\\..*|.*(Logger\\w*|LogHandler)"
    );

    private Traces() {}

    /** From the exception itself to its root. */
    static List<Throwable> causesOf(Throwable thrown) {
        List<Throwable> causes = new ArrayList<>();
        for (
            Throwable cause = thrown;
            cause != null && causes.size() < MOST_CAUSES;
            cause = cause.getCause()
        ) causes.add(cause);
        return causes;
    }

    static Throwable rootOf(Throwable thrown) {
        List<Throwable> causes = causesOf(thrown);
        return causes.get(causes.size() - 1);
    }

    /**
     * The trace of an exception and the stack of whoever logs it part at the frame that caught it. It got out if the
     * plugin is above that frame in the first, and has no part in the second from there on.
     */
    static boolean leftPlugin(Throwable thrown, StackTraceElement[] logger, TestedPlugin tested) {
        if (isLoggedBy(tested, logger)) return false;
        for (Throwable cause : causesOf(thrown)) {
            StackTraceElement[] trace = cause.getStackTrace();
            int inTrace = trace.length - 1;
            int inLogger = logger.length - 1;
            while (inTrace >= 0 && inLogger >= 0 && isSameMethod(trace[inTrace], logger[inLogger])) {
                if (trace[inTrace].getLineNumber() != logger[inLogger].getLineNumber()) break;
                inTrace--;
                inLogger--;
            }
            // A `try` and its `catch` may stand on one line.
            boolean hasParted = inTrace >= 0 && inLogger >= 0 && isSameMethod(trace[inTrace], logger[inLogger]);
            int catcher = Math.min(logger.length - 1, hasParted ? inLogger : inLogger + 1);
            if (isUpTo(inTrace, trace, tested) && !isUpTo(catcher, logger, tested)) return true;
        }
        return false;
    }

    /** Whether the plugin's code ran inside the task that failed, and did not merely start it. */
    static boolean leftTask(Throwable thrown, TestedPlugin tested) {
        for (Throwable cause : causesOf(thrown)) {
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (RUNS_TASKS.matcher(frame.getClassName()).matches()) break;
                if (tested.has(frame.getClassName())) return true;
            }
        }
        return false;
    }

    static boolean isLoggedBy(TestedPlugin tested, StackTraceElement[] logger) {
        for (StackTraceElement frame : logger) {
            if (tested.has(frame.getClassName())) return true;
            if (!LOGS_FOR_OTHERS.matcher(frame.getClassName()).matches()) return false;
        }
        return false;
    }

    private static boolean isUpTo(int last, StackTraceElement[] stack, TestedPlugin tested) {
        return tested.frameIn(Arrays.copyOf(stack, last + 1)).isPresent();
    }

    private static boolean isSameMethod(StackTraceElement a, StackTraceElement b) {
        return a.getClassName().equals(b.getClassName()) && a.getMethodName().equals(b.getMethodName());
    }
}
