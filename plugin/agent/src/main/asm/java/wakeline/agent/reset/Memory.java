package wakeline.agent.reset;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import sun.misc.Unsafe;

/** Fields by their place in an object. Reflection is too slow for the million of them that a server has. */
final class Memory {

    static final Unsafe UNSAFE = find();

    /** From Java 9 on, the JDK's own can do more: it knows the fields of records and lambdas. */
    private static final Object INNER = findInner();
    private static final Method IS_UNINITIALISED = methodOf("shouldBeInitialized", Class.class);
    private static final Method OFFSET = methodOf("objectFieldOffset", Field.class);
    private static final Method STATIC_OFFSET = methodOf("staticFieldOffset", Field.class);
    private static final Method STATIC_BASE = methodOf("staticFieldBase", Field.class);

    private Memory() {}

    static boolean isInitialised(Class<?> type) {
        return !((Boolean) ask(IS_UNINITIALISED, type));
    }

    static long offsetOf(Field field) {
        return (Long) ask(Modifier.isStatic(field.getModifiers()) ? STATIC_OFFSET : OFFSET, field);
    }

    /** What the offset of a static field counts from. */
    static Object baseOf(Field field) {
        return ask(STATIC_BASE, field);
    }

    static Object reference(Object target, long offset) {
        return UNSAFE.getObject(target, offset);
    }

    static void setReference(Object target, long offset, Object value) {
        UNSAFE.putObject(target, offset, value);
    }

    private static Object ask(Method method, Object about) {
        try {
            return method.invoke(INNER, about);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Method methodOf(String name, Class<?> parameter) {
        try {
            return INNER.getClass().getMethod(name, parameter);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object findInner() {
        if (System.getProperty("java.specification.version").startsWith("1.")) return UNSAFE;
        try {
            return Class.forName("jdk.internal.misc.Unsafe").getMethod("getUnsafe").invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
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
