package wakeline.agent.reset;

import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A field of a plugin's class, as its class file declares it. Reflection gives none of a class's fields if the type of one
 * is missing, which is usual where a plugin can work with another that is not installed.
 */
public final class DeclaredField {

    private static final Map<ClassLoader, Map<String, List<DeclaredField>>> BY_LOADER = Collections.synchronizedMap(
        new WeakHashMap<>()
    );

    final String name;
    final int modifiers;
    private final String descriptor;

    public DeclaredField(String name, String descriptor, int modifiers) {
        this.name = name;
        this.descriptor = descriptor;
        this.modifiers = modifiers;
    }

    /** For any thread. */
    public static void note(ClassLoader loader, String className, List<DeclaredField> fields) {
        BY_LOADER.putIfAbsent(loader, new ConcurrentHashMap<>());
        BY_LOADER.get(loader).put(className, fields);
    }

    /** Null if they were not noted. */
    static List<DeclaredField> of(Class<?> owner) {
        return BY_LOADER.getOrDefault(owner.getClassLoader(), Collections.emptyMap()).get(owner.getName());
    }

    /** Null if it is missing. Such a field can hold no object. */
    Class<?> typeIn(Class<?> owner) {
        try {
            return MethodType.fromMethodDescriptorString("()" + descriptor, owner.getClassLoader()).returnType();
        } catch (TypeNotPresentException | NoClassDefFoundError missing) {
            return null;
        }
    }

    /** That of a static field counts from the class. */
    long offsetIn(Class<?> owner, Class<?> type) {
        boolean isStatic = Modifier.isStatic(modifiers);
        byte kind = (byte) (isStatic ? MethodHandleInfo.REF_getStatic : MethodHandleInfo.REF_getField);
        try {
            Class<?> member = Class.forName("java.lang.invoke.MemberName");
            MethodType resolving = MethodType.methodType(member, byte.class, Class.class, String.class, Class.class);
            Object field = Insides.LOOKUP.findVirtual(MethodHandles.Lookup.class, "resolveOrFail", resolving).invoke(
                Insides.LOOKUP,
                kind,
                owner,
                name,
                type
            );
            return (long) Insides.LOOKUP.findStatic(
                Class.forName("java.lang.invoke.MethodHandleNatives"),
                isStatic ? "staticFieldOffset" : "objectFieldOffset",
                MethodType.methodType(long.class, member)
            ).invoke(field);
        } catch (Throwable e) {
            throw new Unsavable("this Java does not say where " + owner.getName() + '.' + name + " is: " + e);
        }
    }
}
