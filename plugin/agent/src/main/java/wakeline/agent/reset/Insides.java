package wakeline.agent.reset;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** What the JDK and its libraries keep to themselves. */
public final class Insides {

    /** It may call any method, and loads no class that the method's neighbours name. */
    public static final MethodHandles.Lookup LOOKUP = (MethodHandles.Lookup) read(
        MethodHandles.lookup(),
        MethodHandles.Lookup.class,
        "IMPL_LOOKUP"
    );

    private Insides() {}

    /** `target` does not count for a static field. */
    public static Object read(Object target, Class<?> owner, String name) {
        try {
            return read(target, owner.getDeclaredField(name));
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }

    static Object read(Object target, Field field) {
        return Memory.reference(
            Modifier.isStatic(field.getModifiers()) ? Memory.baseOf(field) : target,
            Memory.offsetOf(field)
        );
    }

    static Object call(Object target, Class<?> owner, String name, Object... arguments) {
        for (Method method : owner.getDeclaredMethods()) {
            if (!method.getName().equals(name) || method.getParameterCount() != arguments.length) continue;
            try {
                method.setAccessible(true);
                return method.invoke(target, arguments);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        throw new IllegalStateException(owner.getName() + " has no method " + name);
    }
}
