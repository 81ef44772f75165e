package wakeline.agent.reset;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;

/** Fields by their place in an object. From Java 24 on, the Unsafe of sun.misc is on its way out. */
final class Memory {

    static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private Memory() {}

    static boolean isInitialised(Class<?> type) {
        return !UNSAFE.shouldBeInitialized(type);
    }

    static long offsetOf(Field field) {
        return Modifier.isStatic(field.getModifiers())
            ? UNSAFE.staticFieldOffset(field)
            : UNSAFE.objectFieldOffset(field);
    }

    /** What the offset of a static field counts from. */
    static Object baseOf(Field field) {
        return UNSAFE.staticFieldBase(field);
    }

    static Object reference(Object target, long offset) {
        return UNSAFE.getReference(target, offset);
    }

    static void setReference(Object target, long offset, Object value) {
        UNSAFE.putReference(target, offset, value);
    }
}
