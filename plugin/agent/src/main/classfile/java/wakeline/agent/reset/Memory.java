package wakeline.agent.reset;

import jdk.internal.misc.Unsafe;

/** Fields by their place in an object. From Java 24 on, the Unsafe of sun.misc is on its way out. */
final class Memory {

    static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private Memory() {}

    static boolean isInitialised(Class<?> type) {
        return !UNSAFE.shouldBeInitialized(type);
    }

    static Object reference(Object target, long offset) {
        return UNSAFE.getReference(target, offset);
    }

    static void setReference(Object target, long offset, Object value) {
        UNSAFE.putReference(target, offset, value);
    }
}
