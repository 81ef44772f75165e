package wakeline.probe.tested;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wakeline.probe.era.Era;

/** Reports what the tested plugin throws at the server. What it catches and logs by itself is not reported. */
public final class ExceptionWatch extends Handler {

    /** How the server words what it caught, where it names the plugin to blame. */
    private static final Pattern BLAMED = Pattern.compile(
        "(?:Could not pass event \\S+ to|[Tt]ask (?:#\\d+ )?for|Plugin(?= \\S+ .*generated an exception)|" +
            "Error occurred while enabling| initializing|Could not hand a boat to|Unhandled exception .* in plugin) (\\S+)"
    );
    private static final int MOST_CAUSES = 20;

    private final TestedPlugin tested;
    private final Consumer<String> report;

    private ExceptionWatch(TestedPlugin tested, Consumer<String> report) {
        this.tested = tested;
        this.report = report;
    }

    public static void install(TestedPlugin tested, Consumer<String> report) {
        ExceptionWatch watch = new ExceptionWatch(tested, report);
        Logger.getLogger("").addHandler(watch);
        Era.CURRENT.watchCommandErrors((context, thrown) -> {
            if (watch.frameOf(thrown).isPresent()) watch.describe(context, thrown);
        });
        // Asynchronous tasks, and the plugin's own threads.
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
            thrown.printStackTrace();
            if (watch.frameOf(thrown).isPresent()) watch.describe("In thread " + thread.getName(), thrown);
        });
    }

    @Override
    public void publish(LogRecord record) {
        Throwable thrown = record.getThrown();
        if (thrown == null) return;
        for (String context : new String[] { record.getMessage(), thrown.getMessage() }) {
            Matcher blamed = BLAMED.matcher(String.valueOf(context));
            if (!blamed.find()) continue;
            tested
                .instance()
                .filter(plugin -> plugin.getName().equals(blamed.group(1)))
                .ifPresent(plugin -> describe(context, thrown));
            return;
        }
    }

    private void describe(String context, Throwable thrown) {
        Throwable root = thrown;
        for (int i = 0; i < MOST_CAUSES && root.getCause() != null; i++) root = root.getCause();
        Optional<String> where = frameOf(thrown).map(frame -> " at " + frame);
        report.accept(context + ": " + root + where.orElse(""));
    }

    private Optional<StackTraceElement> frameOf(Throwable thrown) {
        Optional<StackTraceElement> deepest = Optional.empty();
        Throwable cause = thrown;
        for (int i = 0; i < MOST_CAUSES && cause != null; i++, cause = cause.getCause()) {
            Optional<StackTraceElement> frame = tested.frameIn(cause.getStackTrace());
            if (frame.isPresent()) deepest = frame;
        }
        return deepest;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
