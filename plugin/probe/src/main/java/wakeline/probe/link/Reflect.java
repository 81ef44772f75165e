package wakeline.probe.link;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The server's fields and methods by name, whatever their access, with no checked exceptions. */
public final class Reflect {

    private static final Map<Class<?>, Map<String, Field>> FIELDS = new ConcurrentHashMap<>();
    /** By class, name and number of parameters. A key that is built for each call would cost more than the call. */
    private static final Map<Class<?>, Map<String, Map<Integer, Method>>> METHODS = new ConcurrentHashMap<>();

    public interface Action<T> {
        T run() throws ReflectiveOperationException;
    }

    public static <T> T attempt(Action<T> action) {
        try {
            return action.run();
        } catch (ReflectiveOperationException error) {
            Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
            throw cause instanceof RuntimeException ? (RuntimeException) cause : new IllegalStateException(cause);
        }
    }

    public static Object get(Field field, Object target) {
        return attempt(() -> field.get(target));
    }

    public static void set(Field field, Object target, Object value) {
        attempt(() -> {
            field.set(target, value);
            return null;
        });
    }

    public static Object call(Method method, Object target, Object... arguments) {
        return attempt(() -> method.invoke(target, arguments));
    }

    @SuppressWarnings("unchecked")
    public static <T> T read(Object target, String name) {
        return (T) get(fieldOf(target.getClass(), name), target);
    }

    @SuppressWarnings("unchecked")
    public static <T> T readStatic(Class<?> owner, String name) {
        return (T) get(fieldOf(owner, name), null);
    }

    public static void write(Object target, String name, Object value) {
        set(fieldOf(target.getClass(), name), target, value);
    }

    /** Overloads are told apart by their number of parameters alone. */
    @SuppressWarnings("unchecked")
    public static <T> T invoke(Object target, String name, Object... arguments) {
        return (T) call(methodOf(target.getClass(), name, arguments.length), target, arguments);
    }

    private static Field fieldOf(Class<?> type, String name) {
        return within(FIELDS, type).computeIfAbsent(name, key -> {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (!field.getName().equals(name)) continue;
                    field.setAccessible(true);
                    return field;
                }
            }
            throw new IllegalStateException("This server has no field " + type.getName() + '.' + name);
        });
    }

    private static Method methodOf(Class<?> type, String name, int parameters) {
        return within(within(METHODS, type), name).computeIfAbsent(parameters, key -> {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    if (!method.getName().equals(name) || method.getParameterCount() != parameters) continue;
                    method.setAccessible(true);
                    return method;
                }
            }
            throw new IllegalStateException("This server has no method " + type.getName() + '.' + name + '/' + key);
        });
    }

    private static <K, L, V> Map<L, V> within(Map<K, Map<L, V>> maps, K key) {
        return maps.computeIfAbsent(key, missing -> new ConcurrentHashMap<>());
    }
}
