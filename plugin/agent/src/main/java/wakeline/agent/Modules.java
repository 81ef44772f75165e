package wakeline.agent;

import static java.util.Collections.emptyMap;
import static java.util.Collections.emptySet;
import static java.util.Collections.singleton;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Opens what the agent needs of the JDK, to the agent alone. By reflection, since Java 8 has no modules. */
final class Modules {

    private static final String[] PACKAGES = {
        "java.lang",
        "java.net",
        "java.util",
        "java.util.concurrent",
        "java.util.concurrent.atomic",
        "java.util.concurrent.locks",
        "jdk.internal.misc",
        "jdk.internal.org.objectweb.asm",
    };

    private Modules() {}

    static void open(Instrumentation instrumentation) throws ReflectiveOperationException {
        if (System.getProperty("java.specification.version").startsWith("1.")) return;
        Method moduleOf = Class.class.getMethod("getModule");
        Class<?> module = moduleOf.getReturnType();
        Object base = moduleOf.invoke(Object.class);
        Set<Object> agent = singleton(moduleOf.invoke(Modules.class));
        Set<?> present = (Set<?>) module.getMethod("getPackages").invoke(base);
        Map<String, Set<Object>> opened = new HashMap<>();
        for (String name : PACKAGES) if (present.contains(name)) opened.put(name, agent);
        Instrumentation.class
            .getMethod("redefineModule", module, Set.class, Map.class, Map.class, Set.class, Map.class)
            .invoke(instrumentation, base, agent, opened, opened, emptySet(), emptyMap());
    }
}
