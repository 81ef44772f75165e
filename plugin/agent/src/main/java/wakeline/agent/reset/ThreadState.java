package wakeline.agent.reset;

import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What the server's threads keep of a ride: their locals, and the class loaders of the code that led to their start. */
final class ThreadState {

    /** These hold native memory or a lock's count. */
    private static final Pattern KEPT_LOCALS = Pattern.compile(
        "(io\\.netty|sun\\.nio|java\\.util\\.concurrent\\.locks)\\..*"
    );

    /** Each thread's locals before any ride. */
    private final Map<Thread, Set<Object>> known = new HashMap<>();

    ThreadState() throws ReflectiveOperationException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            Map<Object, Object> locals = new IdentityHashMap<>();
            for (Object map : mapsOf(thread)) locals.putAll(localsIn(map));
            known.put(thread, locals.keySet());
        }
    }

    /** For the caller, or a thread that waits for its turn. */
    void restore(Thread thread) throws ReflectiveOperationException {
        for (Object map : mapsOf(thread)) {
            Method remove = map.getClass().getDeclaredMethod("remove", ThreadLocal.class);
            remove.setAccessible(true);
            for (Map.Entry<Object, Object> local : localsIn(map).entrySet()) {
                Object value = local.getValue();
                if (value != null && KEPT_LOCALS.matcher(value.getClass().getName()).matches()) clearNettysCaches(
                    value
                );
                else if (!known.getOrDefault(thread, Collections.emptySet()).contains(local.getKey())) remove.invoke(
                    map,
                    local.getKey()
                );
            }
        }
        if (thread.getClass().getName().endsWith(".FastThreadLocalThread")) clearNettysCaches(
            read(thread, thread.getClass(), "threadLocalMap")
        );
        if (thread.getContextClassLoader() != null) thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
        clear(thread, Thread.class, "inheritedAccessControlContext");
    }

    private static void clearNettysCaches(Object locals) throws IllegalAccessException {
        if (locals == null) return;
        for (Class<?> type = locals.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().endsWith("InternalThreadLocalMap")) clear(locals, type, "typeParameterMatcher.*Cache");
        }
    }

    /** Each ThreadLocal, and its value. The value of one that has been collected is let go. */
    private static Map<Object, Object> localsIn(Object map) throws ReflectiveOperationException {
        Map<Object, Object> locals = new IdentityHashMap<>();
        for (Object entry : (Object[]) read(map, map.getClass(), "table")) {
            Object key = entry == null ? null : ((Reference<?>) entry).get();
            if (key != null) locals.put(key, read(entry, entry.getClass(), "value"));
            else if (entry != null) clear(entry, entry.getClass(), "value");
        }
        return locals;
    }

    private static List<Object> mapsOf(Thread thread) throws ReflectiveOperationException {
        List<Object> maps = new ArrayList<>();
        for (String name : new String[] { "threadLocals", "inheritableThreadLocals" }) {
            Object map = read(thread, Thread.class, name);
            if (map != null) maps.add(map);
        }
        return maps;
    }

    private static Object read(Object target, Class<?> type, String name) throws ReflectiveOperationException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(target);
    }

    /** Those of the fields that this version has. */
    private static void clear(Object target, Class<?> type, String names) throws IllegalAccessException {
        for (Field field : type.getDeclaredFields()) {
            if (!field.getName().matches(names)) continue;
            field.setAccessible(true);
            field.set(target, null);
        }
    }
}
