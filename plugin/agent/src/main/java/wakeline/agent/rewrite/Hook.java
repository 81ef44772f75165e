package wakeline.agent.rewrite;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;

/** A static method of the agent's, as a class file names it. */
final class Hook {

    final String owner;
    final String name;
    final String descriptor;

    Hook(Class<?> type, String name, Class<?>... parameters) {
        try {
            Method method = type.getMethod(name, parameters);
            owner = type.getName().replace('.', '/');
            this.name = name;
            descriptor = MethodType.methodType(method.getReturnType(), parameters).toMethodDescriptorString();
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** For a hook that is put in a method: whether it is given the method's `this`. */
    boolean takesThis() {
        return descriptor.contains("Ljava/lang/Object;)");
    }

    /** For a hook before a static call: whether it is given the class that the call names. */
    boolean takesOwner() {
        return descriptor.contains("Ljava/lang/Class;");
    }

    /** For a hook at the start of an instance method: whether it is given the first argument, an int. */
    boolean takesFirstInt() {
        return descriptor.equals("(I)V");
    }
}
