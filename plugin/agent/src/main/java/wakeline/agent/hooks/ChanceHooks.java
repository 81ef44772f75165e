package wakeline.agent.hooks;

import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import wakeline.agent.chance.IdentityHashes;
import wakeline.agent.chance.Seeds;
import wakeline.agent.time.Scheduler;

/** What rewritten code calls wherever Java would leave something to chance. */
public final class ChanceHooks {

    private static final AtomicLong UNREPEATED = new AtomicLong();
    /** Whose call of ThreadLocalRandom.current() was the last. The server's draws must not shift a plugin's. */
    private static boolean pluginDraws;

    private ChanceHooks() {}

    public static void madeRandom(Object random) {
        if (isManaged() && !(random instanceof ThreadLocalRandom)) Seeds.adopt((Random) random);
    }

    /** Where SplittableRandom and the newer generators get their default seeds. */
    public static long defaultSeed(Object source, long step) {
        return isManaged() ? Seeds.forCaller() : ((AtomicLong) source).getAndAdd(step);
    }

    public static long seedFromClock() {
        return isManaged() ? Seeds.next(false) : System.nanoTime();
    }

    public static UUID randomUuid() {
        if (!isManaged()) return UUID.randomUUID();
        long high = Seeds.forCaller();
        long version4 = (high & ~0xf000L) | 0x4000L;
        return new UUID(version4, (Seeds.mix(high) >>> 2) | Long.MIN_VALUE);
    }

    /** Unlike any before it in this JVM. */
    public static UUID unrepeatedUuid() {
        return new UUID(0, UNREPEATED.incrementAndGet());
    }

    public static double pluginRandom() {
        return isManaged() ? (Seeds.next(true) >>> 11) * 0x1.0p-53 : Math.random();
    }

    public static ThreadLocalRandom threadLocalRandom() {
        if (isManaged()) pluginDraws = false;
        return ThreadLocalRandom.current();
    }

    public static ThreadLocalRandom pluginThreadLocalRandom() {
        if (isManaged()) pluginDraws = true;
        return ThreadLocalRandom.current();
    }

    public static long threadLocalSeed(long real) {
        return isManaged() ? Seeds.next(pluginDraws) : real;
    }

    /** The body of the `hashCode` that plugins' classes and the API's are given. */
    public static int ownHash(Object self) {
        return IdentityHashes.of(self);
    }

    public static int identityHashCode(Object any) {
        return any != null && IdentityHashes.covers(any.getClass())
            ? IdentityHashes.of(any)
            : System.identityHashCode(any);
    }

    // The JDK's own enums and classes are keys in maps from before the agent started, and so keep their hashes.
    public static int enumHash(int real, Object constant) {
        return constant.getClass().getClassLoader() == null ? real : ((Enum<?>) constant).name().hashCode();
    }

    public static int keyHash(Object key) {
        boolean isLoadedClass = key instanceof Class && ((Class<?>) key).getClassLoader() != null;
        return isLoadedClass ? ((Class<?>) key).getName().hashCode() : key.hashCode();
    }

    /** Set.of and Map.of draw the order of their elements when the JVM starts. */
    public static long fixedSalt(long real) {
        return 0;
    }

    public static boolean fixedSalt(boolean real) {
        return false;
    }

    private static boolean isManaged() {
        return Scheduler.current() != null;
    }
}
