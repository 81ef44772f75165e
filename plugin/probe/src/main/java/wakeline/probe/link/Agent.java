package wakeline.probe.link;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The agent, which a server that the harness started has. Its class Simulation says what each method does. */
public final class Agent {

    private static final Map<String, Method> METHODS = findMethods();
    public static final boolean KEEPS_TIME = !METHODS.isEmpty() && Agent.<Boolean>call("keepsTime");

    private Agent() {}

    public static boolean isRefusal(String message, Throwable thrown) {
        return call("isRefusal", message, thrown);
    }

    public static String placeOf(Thread thread) {
        return call("placeOf", thread);
    }

    public static void watchLog(Consumer<Object[]> listener) {
        call("watchLog", listener);
    }

    public static void watchEvents(Consumer<Object> listener) {
        call("watchEvents", listener);
    }

    public static List<Throwable> takeUnread() {
        return call("takeUnread");
    }

    public static double now() {
        return call("now");
    }

    public static void send(String message) {
        call("send", message);
    }

    public static String receive() {
        return call("receive");
    }

    public static void spend(double ms) {
        call("spend", ms);
    }

    public static void beginRide(long seed) {
        call("beginRide", seed);
    }

    public static void watchPlugin(Predicate<String> classes) {
        call("watchPlugin", classes);
    }

    public static double[] pluginMs(boolean clears) {
        return call("pluginMs", clears);
    }

    public static String pluginFrame() {
        return call("pluginFrame");
    }

    public static String endPluginThreads() {
        return call("endPluginThreads");
    }

    public static String holderOfPlugins() {
        return call("holderOfPlugins");
    }

    public static List<Class<?>> initialisedClasses() {
        return call("initialisedClasses");
    }

    public static void watchWork(double[][] storage, double[][] tasks, int order) {
        call("watchWork", storage, tasks, order);
    }

    public static void stopWatchingWork() {
        if (KEEPS_TIME) call("stopWatchingWork");
    }

    public static boolean isWorkDelayed() {
        return KEEPS_TIME && Agent.<Boolean>call("isWorkDelayed");
    }

    public static String coverage(String mainClass, String jar) {
        return call("coverage", mainClass, jar);
    }

    public static void followSeed(long seed) {
        call("followSeed", seed);
    }

    public static boolean comeToRest() {
        return call("comeToRest");
    }

    public static String addCheckpoint(List<Object> roots, Predicate<Class<?>> skips) {
        return call("addCheckpoint", roots, skips);
    }

    public static String goBackTo(int checkpoint) {
        return call("goBackTo", checkpoint);
    }

    public static void saveBesideWorlds(List<Object> roots, Predicate<Class<?>> skips) {
        call("saveBesideWorlds", roots, skips);
    }

    public static void goBackKeepingWorlds() {
        call("goBackKeepingWorlds");
    }

    public static void beginLater(long ms) {
        call("beginLater", ms);
    }

    public static List<Object> takePluginsLists() {
        return call("takePluginsLists");
    }

    public static void awaitHarness() {
        call("awaitHarness");
    }

    @SuppressWarnings("unchecked")
    private static <T> T call(String name, Object... arguments) {
        return (T) Reflect.call(METHODS.get(name), null, arguments);
    }

    private static Map<String, Method> findMethods() {
        Map<String, Method> methods = new HashMap<>();
        try {
            for (Method method : Class.forName("wakeline.agent.Simulation", true, null).getMethods()) {
                methods.put(method.getName(), method);
            }
            return methods;
        } catch (ClassNotFoundException e) {
            return methods;
        }
    }
}
