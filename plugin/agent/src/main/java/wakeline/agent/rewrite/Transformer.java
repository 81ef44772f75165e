package wakeline.agent.rewrite;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import wakeline.agent.chance.IdentityHashes;
import wakeline.agent.watch.Escapes;
import wakeline.agent.watch.PluginClasses;

/** Gives each class, as it is loaded, the edits for its kind. */
public final class Transformer implements ClassFileTransformer {

    private static final double NEWEST_VERSION = Double.parseDouble(System.getProperty("java.class.version"));

    private final Rules rules = new Rules();
    private final ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
    /** Plugins' classes are loaded again for each ride. By name: the class as it was, and as it became. */
    private final Map<String, byte[][]> rewritten = new ConcurrentHashMap<>();

    private Transformer() {}

    public static void install(Instrumentation instrumentation) throws UnmodifiableClassException {
        Transformer transformer = new Transformer();
        instrumentation.addTransformer(transformer, true);
        // Rewriting loads more of the JDK, and a transformer is not told of what it loads itself.
        Set<String> done = new HashSet<>();
        while (true) {
            List<Class<?>> loaded = new ArrayList<>();
            for (Class<?> type : instrumentation.getAllLoadedClasses()) {
                String name = type.getName().replace('.', '/');
                boolean hasRules = transformer.rules.forJdk(name) != null && instrumentation.isModifiableClass(type);
                if (hasRules && !name.contains("$$Lambda") && done.add(name)) loaded.add(type);
            }
            if (loaded.isEmpty()) return;
            instrumentation.retransformClasses(loaded.toArray(new Class<?>[0]));
        }
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> earlier, ProtectionDomain domain, byte[] bytes) {
        if (name == null) return null;
        try {
            if (loader == null || loader == platform) return rewrite(bytes, rules.forJdk(name), false);
            String dotted = name.replace('/', '.');
            if (PluginClasses.note(dotted, loader, domain)) return rewritePlugins(name, bytes);
            return rewrite(bytes, rules.forServer(name), IdentityHashes.covers(dotted));
        } catch (RuntimeException | LinkageError e) {
            // The JVM would ignore this, and run the class on the wall clock.
            Escapes.report(
                "The class " + name.replace('/', '.') + " could not be put on the simulated clock: " + e + "."
            );
            return null;
        }
    }

    private byte[] rewritePlugins(String name, byte[] bytes) {
        byte[][] known = rewritten.get(name);
        if (known == null || !Arrays.equals(known[0], bytes)) {
            known = new byte[][] { bytes, rewrite(bytes, rules.plugin, true) };
            rewritten.put(name, known);
        }
        return known[1];
    }

    private static byte[] rewrite(byte[] bytes, Edits edits, boolean addsHashCode) {
        if (edits == null || isTooNew(bytes)) return null;
        boolean mayChange = addsHashCode || edits.mayApplyTo(bytes);
        return mayChange ? Rewriter.rewrite(bytes, edits, addsHashCode) : null;
    }

    // The JVM refuses it, in words that tell the user what to do.
    private static boolean isTooNew(byte[] bytes) {
        return bytes.length < 8 || (bytes[7] & 0xff) > NEWEST_VERSION;
    }
}
