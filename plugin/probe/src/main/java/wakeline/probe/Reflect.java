package wakeline.probe;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Fields and methods by name, whatever their access. */
final class Reflect {

    private static final Map<String, Field> FIELDS = new ConcurrentHashMap<>();
    private static final Map<String, Method> METHODS = new ConcurrentHashMap<>();

    private Reflect() {}

    interface Action<T> {
        T run() throws ReflectiveOperationException;
    }

    static <T> T attempt(Action<T> action) {
        try {
            return action.run();
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The probe needs the internals of Spigot 1.8.8: " + e, e);
        }
    }

    @SuppressWarnings("unchecked")
    static <T> T get(Object target, String name) {
        return (T) attempt(() -> field(target.getClass(), name).get(target));
    }

    static void set(Object target, String name, Object value) {
        attempt(() -> {
            field(target.getClass(), name).set(target, value);
            return null;
        });
    }

    /** Overloads are told apart by their number of parameters alone. */
    @SuppressWarnings("unchecked")
    static <T> T call(Object target, String name, Object... arguments) {
        return (T) attempt(() -> method(target.getClass(), name, arguments.length).invoke(target, arguments));
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        String key = type.getName() + '.' + name;
        if (FIELDS.containsKey(key)) return FIELDS.get(key);
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!field.getName().equals(name)) continue;
                field.setAccessible(true);
                FIELDS.put(key, field);
                return field;
            }
        }
        throw new NoSuchFieldException(key);
    }

    private static Method method(Class<?> type, String name, int parameters) throws NoSuchMethodException {
        String key = type.getName() + '.' + name + '/' + parameters;
        if (METHODS.containsKey(key)) return METHODS.get(key);
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals(name) || method.getParameterCount() != parameters) continue;
                method.setAccessible(true);
                METHODS.put(key, method);
                return method;
            }
        }
        throw new NoSuchMethodException(key);
    }
}
