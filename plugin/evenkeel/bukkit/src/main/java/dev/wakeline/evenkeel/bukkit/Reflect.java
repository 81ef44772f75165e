package dev.wakeline.evenkeel.bukkit;

import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Uses fields and methods that were found at start-up, so that a failure is a bug and needs no checked exception. */
final class Reflect {

    interface Use<T> {
        T get() throws ReflectiveOperationException;
    }

    private Reflect() {}

    /** Fails if the server's internals differ. */
    static Field field(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        if (!type.isAssignableFrom(field.getType())) throw new NoSuchFieldException(field + " is not a " + type);
        field.setAccessible(true);
        return field;
    }

    static <T> T attempt(Use<T> use) {
        try {
            return use.get();
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof RuntimeException) throw (RuntimeException) e.getCause();
            throw new IllegalStateException(e);
        }
    }

    static Object get(Field field, Object owner) {
        return attempt(() -> field.get(owner));
    }

    static void set(Field field, Object owner, Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    static Object call(Method method, Object owner, Object... arguments) {
        return attempt(() -> method.invoke(owner, arguments));
    }
}
