package wakeline.agent.chance;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wakeline.agent.given.PluginClasses;

/**
 * Identity hashes that repeat, for the objects that plugins keep in maps: their own and the API's. The JVM's differ
 * from run to run, and with them the order of a map. Its option to make them all equal makes large maps crawl.
 */
public final class IdentityHashes {

    private static final String API = "org.bukkit.";
    private static final Map<Key, Integer> GIVEN = new HashMap<>();
    private static final Map<String, Integer> COUNTS = new HashMap<>();
    private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();
    private static final ClassValue<Boolean> COVERED = new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return covers(type.getName());
        }
    };

    /** Those that were given since the first `save` of this ride. */
    private static List<Key> lately;
    /** The classes that are making their constants, which outlast the ride. Their objects are counted apart. */
    private static final Deque<String> MAKERS = new ArrayDeque<>();

    private IdentityHashes() {}

    private static final class Key extends WeakReference<Object> {

        private final int hash;

        Key(Object object, ReferenceQueue<Object> queue) {
            super(object, queue);
            hash = System.identityHashCode(object);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(Object other) {
            return other == this || (other instanceof Key && get() != null && get() == ((Key) other).get());
        }
    }

    public static boolean covers(String className) {
        return className.startsWith(API) || PluginClasses.has(className);
    }

    public static boolean covers(Class<?> type) {
        return type.getClassLoader() != null && COVERED.get(type);
    }

    public static synchronized void beginRide() {
        COUNTS.clear();
        MAKERS.clear();
        lately = null;
    }

    /** Gives what forgets all that is asked from now on. */
    public static synchronized Runnable save() {
        Map<String, Integer> counts = new HashMap<>(COUNTS);
        if (lately == null) lately = new ArrayList<>();
        int given = lately.size();
        return () -> goBackTo(counts, given);
    }

    public static synchronized void beginConstantsOf(String className) {
        MAKERS.push(className);
    }

    public static synchronized void endConstants() {
        MAKERS.poll();
    }

    private static synchronized void goBackTo(Map<String, Integer> counts, int given) {
        while (lately.size() > given) GIVEN.remove(lately.remove(lately.size() - 1));
        COUNTS.clear();
        COUNTS.putAll(counts);
    }

    /** From the object's class, and how many of that class were asked about before it in this ride. */
    public static synchronized int of(Object object) {
        Integer known = GIVEN.get(new Key(object, null));
        if (known != null) return known;
        for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) GIVEN.remove(gone);
        String type = MAKERS.isEmpty() ? object.getClass().getName() : MAKERS.peek() + object.getClass().getName();
        int count = COUNTS.getOrDefault(type, 0);
        COUNTS.put(type, count + 1);
        int hash = (int) (Seeds.mix(((long) type.hashCode() << 32) + count) >>> 33);
        Key key = new Key(object, COLLECTED);
        GIVEN.put(key, hash);
        if (lately != null && MAKERS.isEmpty()) lately.add(key);
        return hash;
    }
}
