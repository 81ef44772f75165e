package wakeline.probe.simulated;

import dev.wakeline.reflect.Reflect;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The agent that keeps simulated time, if the JVM has it. Its class Simulation says what each method does. */
public final class Agent {

    private static final Map<String, Method> METHODS = findMethods();
    public static final boolean IS_PRESENT = !METHODS.isEmpty();

    private Agent() {}

    public static double now() {
        return call("now");
    }

    static void send(String message) {
        call("send", message);
    }

    static String receive() {
        return call("receive");
    }

    static void spend(double ms) {
        call("spend", ms);
    }

    static void beginRide(long seed) {
        call("beginRide", seed);
    }

    static void watchPlugin(Predicate<String> classes) {
        call("watchPlugin", classes);
    }

    static double[] pluginMs(boolean clears) {
        return call("pluginMs", clears);
    }

    static String pluginFrame() {
        return call("pluginFrame");
    }

    static String pluginThread() {
        return call("pluginThread");
    }

    static Runnable snapshot(List<Object> roots, Predicate<Class<?>> skips) {
        return call("snapshot", roots, skips);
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
