package wakeline.agent.reset;

import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import wakeline.agent.given.PluginClasses;

/**
 * The static fields of plugins' classes that are first used during a ride. Java initialises a class once, so the next
 * ride would find this one's values. Each such class is emptied instead, and its initialiser runs again at its next
 * use. Enums and interfaces must keep their constants, and are put back as their initialisers left them.
 */
public final class Statics {

    /** What a class's initialiser is called once it can run again. */
    public static final String INITIALISER = "wakeline$initialise";

    private static final Map<String, Integer> IDS = new ConcurrentHashMap<>();
    private static final AtomicInteger LAST_ID = new AtomicInteger();
    /** Each as `class.field`. Only an initialiser that Java runs may write to a final one. */
    private static final Set<String> NO_LONGER_FINAL = ConcurrentHashMap.newKeySet();
    private static final Map<Class<?>, Snapshot> CONSTANTS = new LinkedHashMap<>();
    private static final Map<Class<?>, Late> LATE = new HashMap<>();
    /** By id: the classes that wait for their next use. Two plugins may have classes of one name. */
    private static Late[] waiting = {};
    private static Snapshot latest;
    private static volatile String fault;

    private Statics() {}

    private static final class Late {

        final Class<?> type;
        final Shape fields;
        final int id;
        MethodHandle initialiser;
        Late namesake;

        Late(Class<?> type) {
            this.type = type;
            fields = Shape.ofStatics(type);
            id = idOf(type.getName());
            try {
                initialiser = Insides.LOOKUP.findStatic(type, INITIALISER, MethodType.methodType(void.class));
                if (Insides.LOOKUP.revealDirect(initialiser).getDeclaringClass() != type) initialiser = null;
            } catch (ReflectiveOperationException e) {
                initialiser = null;
            }
        }
    }

    /** For any thread. */
    public static int idOf(String className) {
        Integer known = IDS.get(className);
        if (known == null) IDS.putIfAbsent(className, LAST_ID.getAndIncrement());
        return IDS.get(className);
    }

    /** For any thread. */
    public static void noteNoLongerFinal(String className, String field) {
        NO_LONGER_FINAL.add(className + '.' + field);
    }

    /** For any thread. */
    public static boolean isFinalInNameOnly(Class<?> owner, String field) {
        return NO_LONGER_FINAL.contains(owner.getName() + '.' + field);
    }

    /** For any thread: no checkpoint can be taken or gone back to, until the plugins are loaded again. */
    public static void giveUp(String why) {
        if (fault == null) fault = why;
    }

    /** Comes before each use of a class that would initialise it. */
    public static void use(int id) {
        Late[] all = waiting;
        if (id < all.length && all[id] != null) initialise(id);
    }

    public static void use(Class<?> type) {
        if (waiting.length > 0 && PluginClasses.has(type)) use(idOf(type.getName()));
    }

    /** For a class whose initialiser can't run again. */
    public static void saveConstants(Class<?> type) {
        try {
            if (latest != null) CONSTANTS.put(type, new Snapshot(type, latest));
        } catch (Unsavable e) {
            giveUp(e.getMessage());
        }
    }

    /** Those of the plugins' classes whose static fields have their values. */
    public static Set<Class<?>> inUse(Instrumentation instrumentation) {
        if (fault != null) throw new Unsavable(fault);
        if (Initialisers.hasAnyFailed()) throw new Unsavable("one of its classes failed to initialise");
        Set<Class<?>> classes = new LinkedHashSet<>();
        for (ClassLoader loader : PluginClasses.loadersOfRide()) {
            for (Class<?> type : instrumentation.getInitiatedClasses(loader)) {
                if (type.getClassLoader() != loader || Kinds.isSqlites(type)) continue;
                Late late = LATE.get(type);
                if (late == null ? Snapshot.hasStatics(type) : !isWaiting(late)) classes.add(type);
            }
        }
        return classes;
    }

    /** From now on, classes are first used after this snapshot. */
    public static void follow(Snapshot snapshot) {
        latest = snapshot;
    }

    /** Makes these classes as new. */
    public static void forget(Collection<Class<?>> classes) {
        waiting = Arrays.copyOf(waiting, LAST_ID.get() + classes.size());
        for (Class<?> type : classes) {
            if (keepsConstants(type.getModifiers())) {
                if (CONSTANTS.containsKey(type)) CONSTANTS.get(type).restore();
                continue;
            }
            Late late = LATE.computeIfAbsent(type, Late::new);
            late.fields.clearStatics();
            late.namesake = waiting[late.id];
            waiting[late.id] = late;
        }
    }

    /** For when the plugins have been unloaded. */
    public static void clear() {
        waiting = new Late[0];
        LATE.clear();
        CONSTANTS.clear();
        latest = null;
        Initialisers.clear();
        fault = null;
    }

    /** By a class's modifiers: an interface, an enum, or a table that the compiler made. */
    public static boolean keepsConstants(int modifiers) {
        return (modifiers & (Modifier.INTERFACE | 0x4000 | 0x1000)) != 0;
    }

    private static boolean isWaiting(Late late) {
        for (Late each = waiting[late.id]; each != null; each = each.namesake) if (each == late) return true;
        return false;
    }

    private static void initialise(int id) {
        Late first = waiting[id];
        waiting[id] = null;
        for (Late late = first; late != null; late = late.namesake) {
            for (Class<?> above = late.type.getSuperclass(); above != null; above = above.getSuperclass()) use(above);
            Initialisers.begin();
            try {
                if (late.initialiser != null) late.initialiser.invoke();
            } catch (Error e) {
                throw e;
            } catch (Throwable e) {
                throw new ExceptionInInitializerError(e);
            } finally {
                Initialisers.end();
            }
        }
    }
}
