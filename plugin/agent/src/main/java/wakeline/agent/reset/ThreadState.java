package wakeline.agent.reset;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Threads;

/** What the server's threads keep of a ride: their locals, and the class loaders of the code that led to their start. */
public final class ThreadState {

    /** These hold native memory or a lock's count. */
    private static final Pattern KEPT_LOCALS = Pattern.compile(
        "(io\\.netty|sun\\.nio|java\\.util\\.concurrent\\.locks)\\..*"
    );

    /** For each thread: each of its locals, and the value. */
    private final Map<Thread, List<Object[]>> known = new HashMap<>();

    public ThreadState() {
        for (ManagedThread each : Threads.all()) known.put(each.thread, localsOf(each.thread));
    }

    List<Object> valuesOf(Object local) {
        List<Object> values = new ArrayList<>();
        for (List<Object[]> all : known.values()) for (Object[] each : all) if (each[0] == local) values.add(each[1]);
        return values;
    }

    /** For the caller, or a thread that waits for its turn. */
    void restore(Thread thread) {
        for (Object[] local : localsOf(thread)) {
            Object map = Insides.call(local[0], ThreadLocal.class, "getMap", thread);
            if (isKept(local[1])) clearNettysCaches(local[1]);
            else Insides.call(map, map.getClass(), "remove", local[0]);
        }
        handOver(thread, thread);
        if (thread.getClass().getName().endsWith(".FastThreadLocalThread")) {
            clearNettysCaches(Insides.read(thread, thread.getClass(), "threadLocalMap"));
        }
        if (thread.getContextClassLoader() != null) thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
        clear(thread, Thread.class, "inheritedAccessControlContext");
    }

    /** Gives `heir` the locals that `thread` had. */
    void handOver(Thread thread, Thread heir) {
        for (Object[] local : known.getOrDefault(thread, Collections.emptyList())) {
            if (isKept(local[1])) continue;
            Object map = Insides.call(local[0], ThreadLocal.class, "getMap", heir);
            if (map == null) Insides.call(local[0], ThreadLocal.class, "createMap", heir, local[1]);
            else Insides.call(map, map.getClass(), "set", local[0], local[1]);
        }
    }

    private static boolean isKept(Object value) {
        return value != null && KEPT_LOCALS.matcher(value.getClass().getName()).matches();
    }

    private static void clearNettysCaches(Object locals) {
        if (locals == null) return;
        for (Class<?> type = locals.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().endsWith("InternalThreadLocalMap")) clear(locals, type, "typeParameterMatcher.*Cache");
        }
    }

    /** The value of a local that has been collected is let go. */
    private static List<Object[]> localsOf(Thread thread) {
        List<Object[]> locals = new ArrayList<>();
        for (String name : new String[] { "threadLocals", "inheritableThreadLocals" }) {
            Object map = Insides.read(thread, Thread.class, name);
            if (map == null) continue;
            for (Object entry : (Object[]) Insides.read(map, map.getClass(), "table")) {
                Object key = entry == null ? null : ((Reference<?>) entry).get();
                if (key != null) locals.add(new Object[] { key, Insides.read(entry, entry.getClass(), "value") });
                else if (entry != null) clear(entry, entry.getClass(), "value");
            }
        }
        return locals;
    }

    /** Those of the fields that this version has. */
    private static void clear(Object target, Class<?> type, String names) {
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().matches(names)) Memory.setReference(target, Memory.offsetOf(field), null);
        }
    }
}
