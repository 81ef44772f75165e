package wakeline.agent.rewrite;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;

/**
 * A static method of the agent's, and where its arguments come from: the top of the stack, then the edited method's
 * local variables, then a class. A hook that returns nothing leaves the stack as it was.
 */
final class Hook {

    final String owner;
    final String name;
    final String descriptor;
    private final Method method;
    private final int[] slots;

    private Hook(Method method, int... slots) {
        this.method = method;
        this.slots = slots;
        owner = method.getDeclaringClass().getName().replace('.', '/');
        name = method.getName();
        descriptor = MethodType.methodType(
            method.getReturnType(),
            method.getParameterTypes()
        ).toMethodDescriptorString();
    }

    /** For a method with no overloads. In an instance method, slot 0 is `this`. */
    static Hook of(Class<?> type, String name, int... slots) {
        for (Method method : type.getMethods()) if (method.getName().equals(name)) return new Hook(method, slots);
        throw new IllegalArgumentException(name);
    }

    static Hook overload(Class<?> type, String name, Class<?>... parameters) {
        try {
            return new Hook(type.getMethod(name, parameters));
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Whether it is given the class that a call names, or that the edited method is in. */
    boolean takesOwner() {
        return descriptor.contains("Ljava/lang/Class;)");
    }

    /** Whether it can stand in for a reference to an instance method of this class. */
    boolean takesReceiver(String className) {
        return descriptor.startsWith("(L" + className + ";");
    }

    void emit(Code code, String className) {
        Class<?>[] parameters = method.getParameterTypes();
        int fromStack = parameters.length - slots.length - (takesOwner() ? 1 : 0);
        if (fromStack == 1 && method.getReturnType() == void.class) code.duplicate();
        for (int i = 0; i < slots.length; i++) {
            if (parameters[fromStack + i] == int.class) code.loadInt(slots[i]);
            else code.loadReference(slots[i]);
        }
        if (takesOwner()) code.loadClass(className);
        code.call(this);
    }

    /** What it returns, if anything, takes the place of its first argument. */
    void emitAtStart(Code code, String className) {
        emit(code, className);
        if (method.getReturnType() != void.class) code.storeReference(slots[0]);
    }
}
