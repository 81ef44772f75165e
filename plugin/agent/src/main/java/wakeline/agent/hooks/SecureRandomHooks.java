package wakeline.agent.hooks;

import java.security.SecureRandom;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.WeakHashMap;
import wakeline.agent.chance.Seeds;
import wakeline.agent.seal.Reach;
import wakeline.agent.time.Scheduler;

/** Puts SecureRandom on the ride's seed, unless the server may reach out: the keys of a real connection must be secret. */
public final class SecureRandomHooks {

    /** Whether each was given a seed before its first draw. SHA1PRNG then promises the same bytes for the same seed. */
    private static final Map<SecureRandom, Boolean> HAS_OWN_SEED = new WeakHashMap<>();

    private SecureRandomHooks() {}

    public static void wasSeeded(SecureRandom random) {
        if (isSeeding() && "SHA1PRNG".equals(random.getAlgorithm())) HAS_OWN_SEED.putIfAbsent(random, true);
    }

    public static void drew(SecureRandom random, byte[] bytes) {
        if (isSeeding() && !Boolean.TRUE.equals(HAS_OWN_SEED.putIfAbsent(random, false))) madeSeed(bytes);
    }

    public static void madeSeed(byte[] bytes) {
        if (!isSeeding() || Reach.isResolving()) return;
        SplittableRandom source = new SplittableRandom(Seeds.forCaller());
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) source.nextInt();
    }

    private static boolean isSeeding() {
        return Scheduler.current() != null && Reach.isEmpty();
    }
}
