package wakeline.agent.reset;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Predicate;
import java.util.logging.Logger;
import wakeline.agent.given.PluginClasses;

/**
 * The fields of all objects that can be reached from some roots, to be put back later. It needs no field's name, so it
 * serves any version of a server. It takes the server's objects first, and then all that only plugins can reach. Of
 * those it misses nothing, and throws `Unsavable` where it would have to.
 */
public final class Snapshot {

    private final Saved saved = new Saved();
    private final Predicate<Class<?>> skips;
    /** With those that were met and left alone. */
    private final ObjectSet seen = new ObjectSet();
    /** Its objects are none of this one's business. */
    private final Snapshot outer;
    /** Depth first, so that objects are put back in about their order in memory. */
    private final Deque<Object> unvisited = new ArrayDeque<>();
    private final List<Object> plugins = new ArrayList<>();
    private final Map<Class<?>, Kind> kinds = new IdentityHashMap<>();
    private ThreadState threads;

    private static final class Kind {

        /** Null if its objects are not entered. */
        Shape shape;
        boolean isPlugins;
        /** Its objects are entered or refused where only plugins reach them. */
        boolean matters;
        boolean reachesOutside;
        boolean isWaitedAt;
    }

    /** A root that is a Class stands for its static fields. Objects of a class that `skips` accepts are not entered. */
    public Snapshot(List<Object> roots, Predicate<Class<?>> skips) {
        this.skips = skips;
        outer = null;
        for (Object root : roots) {
            if (root instanceof Class) saveStatics((Class<?>) root);
            else if (seen.add(root)) save(root, Shape.ofInstances(root.getClass(), Kinds::isOpen));
        }
        walk();
    }

    /** Of what a plugin's class has made since `outer` was taken. */
    Snapshot(Class<?> root, Snapshot outer) {
        skips = outer.skips;
        this.outer = outer;
        addPlugins(Collections.singleton(root), outer.threads);
    }

    /** Whether the class may be a root. */
    public static boolean hasStatics(Class<?> type) {
        return !type.isArray() && !type.getName().contains("/") && Memory.isInitialised(type);
    }

    /** Adds these classes' static fields, and the plugins' objects that the server's hold. No thread may be at them. */
    public void addPlugins(Collection<Class<?>> classes, ThreadState theirThreads) {
        threads = theirThreads;
        kinds.clear();
        for (Object each : plugins) enter(each, kindOf(each.getClass()));
        for (Class<?> type : classes) saveStatics(type);
        walk();
    }

    public void restore() {
        saved.restore();
    }

    private void walk() {
        for (Object next = unvisited.poll(); next != null; next = unvisited.poll()) {
            if (next.getClass().isArray()) saveArray(next);
            else save(next, kindOf(next.getClass()).shape);
        }
    }

    private void saveStatics(Class<?> type) {
        Shape statics = Shape.ofStatics(type);
        save(statics.staticBase, statics);
    }

    private void save(Object target, Shape shape) {
        saved.add(target, shape);
        for (long offset : shape.constants) reach(Memory.reference(target, offset), target);
        for (long offset : shape.references) reach(Memory.reference(target, offset), target);
    }

    private void saveArray(Object array) {
        saved.addArray(array);
        if (array instanceof Object[]) for (Object element : (Object[]) array) reach(element, array);
    }

    private void reach(Object value, Object from) {
        if (value == null) return;
        Kind kind = kindOf(value.getClass());
        if (threads != null && value instanceof Thread && kindOf(from.getClass()).isWaitedAt) {
            throw new Unsavable("the thread \"" + ((Thread) value).getName() + "\" is at one of its locks or queues");
        }
        if (!kind.matters || (outer != null && outer.seen.contains(value)) || !seen.add(value)) return;
        if (threads == null && kind.isPlugins) plugins.add(value);
        else enter(value, kind);
    }

    private void enter(Object value, Kind kind) {
        if (threads != null) {
            boolean isJavas = value == ForkJoinPool.commonPool() || value == System.out || value == System.err;
            if (
                isJavas || (value instanceof ThreadPoolExecutor && ((ThreadPoolExecutor) value).getPoolSize() > 0)
            ) return;
            if (kind.reachesOutside || isOpenStatement(value)) throw new Unsavable(
                "it holds a " + value.getClass().getName()
            );
            if (value instanceof ThreadLocal) for (Object each : threads.valuesOf(value)) reach(each, value);
            if (value instanceof Logger) for (Object each : ((Logger) value).getHandlers()) reach(each, value);
        }
        if (kind.shape != null) unvisited.push(value);
    }

    private static boolean isOpenStatement(Object value) {
        return Kinds.isSqlites(value.getClass()) && value.getClass().getName().matches(".*(Statement|Stmt)");
    }

    private Kind kindOf(Class<?> type) {
        Kind kind = kinds.get(type);
        if (kind != null) return kind;
        kinds.put(type, (kind = new Kind()));
        kind.isPlugins = PluginClasses.has(type);
        if (!kind.isPlugins && skips.test(type)) return kind;
        boolean isAtRest = Kinds.isPluginsData(type);
        kind.reachesOutside = Kinds.reachesOutside(type);
        kind.isWaitedAt = Kinds.isWaitedAt(type);
        boolean holdsMore = ThreadLocal.class.isAssignableFrom(type) || Logger.class.isAssignableFrom(type);
        kind.matters = isAtRest || kind.reachesOutside || holdsMore;
        if (threads != null) kind.shape = isAtRest ? Shape.ofInstances(type, Kinds::isOpenAtRest) : null;
        else if (!kind.isPlugins && Kinds.isServersData(type)) kind.shape = Shape.ofInstances(type, Kinds::isOpen);
        return kind;
    }
}
