package wakeline.agent.chance;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeds that depend on the ride's seed, on the place that asks, and on how often it has asked in this ride. */
public final class Seeds {

    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
    private static final Map<String, Integer> ASKED = new HashMap<>();
    private static final List<Adopted> ADOPTED = new ArrayList<>();
    private static int purgeAt = 1000;
    private static long rideSeed;
    private static long pluginDraws;
    private static long serverDraws;

    private Seeds() {}

    private static final class Adopted extends WeakReference<Random> {

        final long place;

        Adopted(Random random, long place) {
            super(random);
            this.place = place;
        }
    }

    public static void beginRide(long seed) {
        ASKED.clear();
        follow(seed);
    }

    /** Gives what brings the counts back to these. The generators' own state is in their objects. */
    public static Runnable save() {
        Map<String, Integer> asked = new HashMap<>(ASKED);
        long[] numbers = { rideSeed, pluginDraws, serverDraws };
        return () -> {
            ASKED.clear();
            ASKED.putAll(asked);
            rideSeed = numbers[0];
            pluginDraws = numbers[1];
            serverDraws = numbers[2];
        };
    }

    /** Generators that live on start again, as if they had been made under this seed. */
    public static void follow(long seed) {
        rideSeed = mix(seed);
        pluginDraws = 0;
        serverDraws = 0;
        for (Adopted adopted : ADOPTED) {
            Random random = adopted.get();
            if (random != null) seed(random, adopted.place);
        }
    }

    public static void adopt(Random random) {
        long place = nextPlace();
        if (ADOPTED.size() >= purgeAt) {
            ADOPTED.removeIf(adopted -> adopted.get() == null);
            purgeAt = 1000 + 2 * ADOPTED.size();
        }
        if (seed(random, place)) ADOPTED.add(new Adopted(random, place));
    }

    public static long forCaller() {
        return mix(rideSeed + nextPlace());
    }

    /** The next of one of two sequences, for draws that are too frequent to look up who asks. */
    public static long next(boolean forPlugin) {
        return mix(rideSeed + GOLDEN_RATIO * (forPlugin ? ++pluginDraws : --serverDraws));
    }

    /** SplitMix64's finaliser. */
    public static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    private static boolean seed(Random random, long place) {
        try {
            random.setSeed(mix(rideSeed + place));
            return true;
        } catch (RuntimeException e) {
            // A subclass with a source of its own may refuse a seed.
            return false;
        }
    }

    private static long nextPlace() {
        String caller = caller();
        return mix(((long) caller.hashCode() << 32) + ASKED.merge(caller, 1, Integer::sum) - 1);
    }

    private static String caller() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String name = frame.getClassName();
            boolean isGenerator =
                name.startsWith("java.") && (name.endsWith("Random") || name.endsWith(".RandomGenerator"));
            if (!isGenerator && !name.startsWith("wakeline.agent.")) return name + '.' + frame.getMethodName();
        }
        return "";
    }
}
