package wakeline.probe.tested;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wakeline.probe.link.Agent;
import wakeline.probe.link.Clock;
import wakeline.probe.link.HarnessLink;
import wakeline.probe.link.Json;
import wakeline.probe.link.Reflect;

/**
 * Reports what the tested plugin's code throws and does not catch, whoever does. The agent shows it all that is logged
 * or printed, on the thread that does so, and what lies unread in futures.
 */
public final class ExceptionWatch {

    /** How the server words what it caught, where it names the plugin to blame. */
    private static final Pattern BLAMED = Pattern.compile(
        "(?:Could not pass event \\S+ to|[Tt]ask (?:#\\d+ )?for|Plugin(?= \\S+ .*generated an exception)|" +
            "Error occurred while (?:en|dis)abling| initializing|Could not hand a boat to|" +
            "Unhandled exception .* in plugin) (\\S+)"
    );
    private static final Pattern UNREGISTERED = Pattern.compile(
        "[Ff]ailed to register events for class (\\S+) because"
    );

    private final TestedPlugin tested;
    private final HarnessLink link;
    /** An exception may be both logged and printed. */
    private final Set<Throwable> told = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    public ExceptionWatch(TestedPlugin tested, HarnessLink link) {
        this.tested = tested;
        this.link = link;
        Agent.watchLog(logged -> hear(String.valueOf(logged[0]), logged[1], (Throwable) logged[2]));
        // Asynchronous tasks, and the plugin's own threads.
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
            if (frameOf(thrown).isPresent()) tell("In thread " + thread.getName(), thrown);
            thrown.printStackTrace();
        });
    }

    /** For when the plugins have stopped, and nobody is left to read them. */
    public void tellUnread() {
        for (Throwable thrown : Agent.takeUnread()) {
            boolean wasStopped = Traces.rootOf(thrown) instanceof InterruptedException;
            if (!wasStopped && Traces.leftTask(thrown, tested)) tell("In a task whose result nobody read", thrown);
        }
    }

    /** `message` is Log4j's, or null for a stack trace that was only printed. */
    private void hear(String level, Object message, Throwable thrown) {
        boolean isSevere = level.equals("ERROR") || level.equals("FATAL");
        if (!tested.exists() || (thrown == null && !isSevere)) return;
        String text =
            message == null
                ? "Printed by its caller"
                : String.valueOf(Reflect.<String>invoke(message, "getFormattedMessage"));
        StackTraceElement[] logger = new Throwable().getStackTrace();
        Matcher unregistered = UNREGISTERED.matcher(text);
        if (thrown != null && isBlamed(text)) tell(text, thrown);
        else if (thrown != null && isBlamed(thrown.getMessage())) tell(thrown.getMessage(), thrown);
        else if (thrown != null && Traces.leftPlugin(thrown, logger, tested)) tell(text, thrown);
        else if (unregistered.find() && tested.has(unregistered.group(1))) send("dead", text, false);
        else if (isSevere && Traces.isLoggedBy(tested, logger) && !Agent.isRefusal(text, thrown)) {
            send("severe", thrown == null ? text : text + ": " + Traces.rootOf(thrown), false);
        }
    }

    private boolean isBlamed(String text) {
        Matcher blamed = BLAMED.matcher(String.valueOf(text));
        return (
            blamed.find() &&
            tested
                .instance()
                .filter(plugin -> plugin.getName().equals(blamed.group(1)))
                .isPresent()
        );
    }

    private void tell(String context, Throwable thrown) {
        Throwable root = Traces.rootOf(thrown);
        if (!told.add(root)) return;
        String where = frameOf(thrown)
            .map(frame -> " at " + frame)
            .orElse("");
        send("exception", context + ": " + root + where, Agent.isRefusal("", thrown));
    }

    private void send(String type, String message, boolean refused) {
        link.send(Json.object("type", type, "t", Clock.now(), "message", message, "refused", refused));
    }

    /** The plugin's frame that is nearest to where it all began. */
    private Optional<StackTraceElement> frameOf(Throwable thrown) {
        Optional<StackTraceElement> deepest = Optional.empty();
        for (Throwable cause : Traces.causesOf(thrown)) {
            Optional<StackTraceElement> frame = tested.frameIn(cause.getStackTrace());
            if (frame.isPresent()) deepest = frame;
        }
        return deepest;
    }
}
