package wakeline.agent.reset;

import java.lang.ref.Reference;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Timer;
import java.util.WeakHashMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.regex.Pattern;
import wakeline.agent.given.PluginClasses;

/** What a snapshot makes of an object, by its class. */
final class Kinds {

    /** The JDK's collections and counters. */
    private static final Pattern JDK_DATA = Pattern.compile(
        "java\\.util\\.([^.]+|concurrent\\.(Concurrent|CopyOnWrite|atomic\\.)[^.]+)"
    );
    /** The rest of the JDK that holds only values, as long as no thread is at it. */
    private static final Pattern JDK_AT_REST = Pattern.compile(
        "java\\.(util\\.(concurrent\\.(?!ForkJoinPool|ThreadLocalRandom).+|function\\..+|regex\\.Matcher)|text\\..*Format" +
            "|lang\\.((Abstract)?StringBu.+|ref\\.(Weak|Soft)?Reference)|sql\\.(Time.*|Date)" +
            "|io\\.(ByteArray|CharArray|String).+|nio\\.(Heap)?(Byte|Char)?Buffer)|jdk\\.internal\\.vm\\.SharedThreadContainer"
    );
    /** A snapshot of a server's leaves these alone: its threads are at them, or the garbage collector is. */
    private static final Class<?>[] LIVE = {
        ExecutorService.class,
        BlockingQueue.class,
        AbstractOwnableSynchronizer.class,
        Reference.class,
        WeakHashMap.class,
    };
    private static final Class<?>[] NEVER = { Thread.class, ThreadLocal.class, ClassLoader.class, Timer.class };
    /** Though they can be closed, nobody does. */
    private static final Class<?>[] LASTING = { ClassLoader.class, java.nio.file.FileSystem.class };

    private Kinds() {}

    static boolean isServersData(Class<?> type) {
        return !isAny(type, NEVER) && !isAny(type, LIVE) && (type.isArray() || isOpen(type));
    }

    static boolean isPluginsData(Class<?> type) {
        return !isAny(type, NEVER) && !isDatabase(type) && (type.isArray() || isOpenAtRest(type));
    }

    static boolean isOpen(Class<?> type) {
        return !isJdks(type) || JDK_DATA.matcher(type.getName()).matches();
    }

    static boolean isOpenAtRest(Class<?> type) {
        return isOpen(type) || Proxy.class.isAssignableFrom(type) || JDK_AT_REST.matcher(type.getName()).matches();
    }

    /** Whether its objects have state outside their fields: a file, a socket, a thread or native memory. */
    static boolean reachesOutside(Class<?> type) {
        if (isAny(type, Timer.class, ForkJoinPool.class, java.util.logging.StreamHandler.class)) return true;
        if (implementsNamed(type, "io.netty.channel.ChannelHandler")) return PluginClasses.has(type);
        Class<?> jdks = type;
        while (!isJdks(jdks)) jdks = jdks.getSuperclass();
        if (isOpenAtRest(jdks) || Modifier.isAbstract(jdks.getModifiers()) || isAny(jdks, LASTING)) return false;
        return isAny(
            jdks,
            AutoCloseable.class,
            java.nio.Buffer.class,
            java.util.zip.Inflater.class,
            java.util.zip.Deflater.class
        );
    }

    /** Whether a thread in one of its fields is waiting for it, or holds it. */
    static boolean isWaitedAt(Class<?> type) {
        return type.getName().startsWith("java.util.concurrent.") && !isOpen(type);
    }

    static boolean isSqlites(Class<?> type) {
        return type.getName().contains(".sqlite.");
    }

    /** SQLite's native side, which is opened again in place of being put back. */
    private static boolean isDatabase(Class<?> type) {
        return isSqlites(type) && type.getName().endsWith(".NativeDB");
    }

    private static boolean isJdks(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader == ClassLoader.getSystemClassLoader().getParent();
    }

    private static boolean isAny(Class<?> type, Class<?>... kinds) {
        for (Class<?> kind : kinds) if (kind.isAssignableFrom(type)) return true;
        return false;
    }

    private static boolean implementsNamed(Class<?> type, String name) {
        if (type == null) return false;
        for (Class<?> each : type.getInterfaces()) if (implementsNamed(each, name)) return true;
        return type.getName().equals(name) || implementsNamed(type.getSuperclass(), name);
    }
}
