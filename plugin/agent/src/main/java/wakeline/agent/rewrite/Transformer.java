package wakeline.agent.rewrite;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import wakeline.agent.chance.IdentityHashes;
import wakeline.agent.given.OwnCode;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.hooks.EventHooks;
import wakeline.agent.reset.DeclaredField;
import wakeline.agent.reset.Statics;
import wakeline.agent.watch.Escapes;
import wakeline.agent.work.Coverage;

/** Gives each class, as it is loaded, the edits for its kind. */
public final class Transformer implements ClassFileTransformer {

    private static final double NEWEST_VERSION = Double.parseDouble(System.getProperty("java.class.version"));

    private final boolean keepsTime;
    private final Rules rules = new Rules();
    private final ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
    /** Plugins' classes are loaded again for each ride. By name. */
    private final Map<String, Rewritten> rewritten = new ConcurrentHashMap<>();

    private static final class Rewritten {

        final byte[] original;
        final byte[] edited;
        final List<DeclaredField> fields;

        Rewritten(byte[] original, byte[] edited, List<DeclaredField> fields) {
            this.original = original;
            this.edited = edited;
            this.fields = fields;
        }
    }

    private Transformer(boolean keepsTime) {
        this.keepsTime = keepsTime;
        SealRules.addTo(rules);
        FailureRules.addTo(rules);
        rules
            .endingIn("org/bukkit/plugin/SimplePluginManager")
            .atReturn("*.callEvent(Lorg/bukkit/event/Event;)V", Hook.of(EventHooks.class, "fired", 1));
        if (!keepsTime) return;
        TimeRules.addTo(rules);
        ChanceRules.addTo(rules);
        OutsideRules.addTo(rules);
        CheckpointRules.addTo(rules);
        WorkRules.addTo(rules);
    }

    public static void install(Instrumentation instrumentation, boolean keepsTime) throws UnmodifiableClassException {
        Transformer transformer = new Transformer(keepsTime);
        // The transformer uses these too, and nothing that it loads itself is rewritten.
        Collections.class.getDeclaredClasses();
        instrumentation.addTransformer(transformer, true);
        // Rewriting loads more of the JDK, and a transformer is not told of what it loads itself.
        Set<String> done = new HashSet<>();
        while (true) {
            List<Class<?>> loaded = new ArrayList<>();
            for (Class<?> type : instrumentation.getAllLoadedClasses()) {
                String name = type.getName().replace('.', '/');
                boolean hasRules = !transformer.rules.forJdk(name).isEmpty() && instrumentation.isModifiableClass(type);
                if (hasRules && !name.contains("$$Lambda") && done.add(name)) loaded.add(type);
            }
            if (loaded.isEmpty()) return;
            instrumentation.retransformClasses(loaded.toArray(new Class<?>[0]));
        }
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> earlier, ProtectionDomain domain, byte[] bytes) {
        if (name == null || name.startsWith("wakeline/agent/")) return null;
        try {
            if (loader == null || loader == platform) return rewrite(bytes, rules.forJdk(name), false);
            String dotted = name.replace('/', '.');
            if (PluginClasses.note(dotted, loader, domain)) {
                Rewritten plugins = rewritePlugins(name, bytes);
                if (plugins.fields != null) DeclaredField.note(loader, dotted, plugins.fields);
                return plugins.edited;
            }
            return rewrite(bytes, rules.forApplication(name, false), keepsTime && IdentityHashes.covers(dotted));
        } catch (RuntimeException | LinkageError e) {
            // The JVM would ignore this, and run the class as it is.
            String problem = "The class " + name.replace('/', '.') + " could not be rewritten: " + e + ".";
            if (keepsTime) Escapes.report(problem, "Report this to Wakeline's maintainers.");
            System.err.println(problem);
            Runtime.getRuntime().halt(1);
            return null;
        }
    }

    private Rewritten rewritePlugins(String name, byte[] bytes) {
        Rewritten known = rewritten.get(name);
        if (known != null && Arrays.equals(known.original, bytes)) return known;
        List<Edits> usual = rules.forApplication(name, true);
        // SQLite's driver keeps its native library in its static fields.
        boolean keepsStatics = keepsTime && !name.contains("/sqlite/");
        // A method that is near the limit of its size is followed less closely.
        for (boolean isOwn = keepsTime && OwnCode.has(name.replace('/', '.')); ; isOwn = false) {
            try {
                byte[] edited = isOwn ? further(bytes, new OwnEdits(Coverage::add)) : bytes;
                byte[] general = rewrite(edited, usual, keepsTime);
                if (general != null) edited = general;
                StaticsEdits statics = new StaticsEdits();
                if (keepsStatics) edited = further(edited, statics);
                known = new Rewritten(bytes, edited, keepsStatics ? statics.fields : null);
                rewritten.put(name, known);
                return known;
            } catch (RuntimeException tooLarge) {
                if (isOwn) continue;
                Statics.giveUp(name.replace('/', '.') + " has a method that is too large to follow");
                return new Rewritten(bytes, rewrite(bytes, usual, keepsTime), null);
            }
        }
    }

    private static byte[] further(byte[] bytes, Edits edits) {
        byte[] edited = rewrite(bytes, Collections.singletonList(edits), false);
        return edited == null ? bytes : edited;
    }

    /** Null if nothing changed. */
    private static byte[] rewrite(byte[] original, List<Edits> passes, boolean addsHashCode) {
        if (isTooNew(original)) return null;
        byte[] bytes = original;
        for (Edits edits : passes) {
            byte[] edited =
                addsHashCode || edits.mayApplyTo(bytes) ? Rewriter.rewrite(bytes, edits, addsHashCode) : null;
            if (edited != null) bytes = edited;
        }
        return bytes == original ? null : bytes;
    }

    // The JVM refuses it, in words that tell the user what to do.
    private static boolean isTooNew(byte[] bytes) {
        return bytes.length < 8 || (bytes[7] & 0xff) > NEWEST_VERSION;
    }
}
