package wakeline.probe.era.modern;

import java.lang.reflect.Method;

/** Parts of Bukkit's and Paper's API that only some versions have. Each look-up gives null where it is missing. */
public final class Api {

    private Api() {}

    public static Class<?> type(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    public static Method method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return owner == null ? null : owner.getMethod(name, parameters);
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    static Object constant(Class<?> owner, String name) {
        try {
            return owner == null ? null : owner.getField(name).get(null);
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }
}
