package wakeline.agent.reset;

import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** Fields by their place in an object. Reflection is too slow for the million of them that a server has. */
final class Memory {

    static final Unsafe UNSAFE = find();

    private Memory() {}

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
