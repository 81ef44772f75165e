package wakeline.agent.reset;

import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** Fields by their place in an object. Reflection is too slow for the million of them that a server has. */
final class Memory {

    static final Unsafe UNSAFE = find();

    private Memory() {}

    // From Java 22 on, only the Unsafe of the JDK's own has this method.
    static boolean isInitialised(Class<?> type) {
        try {
            boolean hasModules = !System.getProperty("java.specification.version").startsWith("1.");
            Object unsafe = hasModules
                ? Class.forName("jdk.internal.misc.Unsafe").getMethod("getUnsafe").invoke(null)
                : UNSAFE;
            return !((Boolean) unsafe.getClass().getMethod("shouldBeInitialized", Class.class).invoke(unsafe, type));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static Object reference(Object target, long offset) {
        return UNSAFE.getObject(target, offset);
    }

    static void setReference(Object target, long offset, Object value) {
        UNSAFE.putObject(target, offset, value);
    }

    private static Unsafe find() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
