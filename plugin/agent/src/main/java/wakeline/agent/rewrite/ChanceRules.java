package wakeline.agent.rewrite;

import wakeline.agent.hooks.ChanceHooks;
import wakeline.agent.hooks.SecureRandomHooks;

/** The edits that put chance, and the order of maps, on the ride's seed. */
final class ChanceRules {

    static final Hook OWN_HASH = Hook.of(ChanceHooks.class, "ownHash", 0);

    private static final String THREAD_LOCAL_RANDOM = "java/util/concurrent/ThreadLocalRandom";
    private static final Hook IDENTITY_HASH = Hook.of(ChanceHooks.class, "identityHashCode");

    private ChanceRules() {}

    static void addTo(Rules rules) {
        for (Edits edits : rules.applications) {
            edits
                .replace("java/util/UUID.randomUUID", Hook.of(ChanceHooks.class, "randomUuid"))
                .replace(THREAD_LOCAL_RANDOM + ".current", Hook.of(ChanceHooks.class, "threadLocalRandom"));
        }
        rules.plugin
            .replace("java/lang/System.identityHashCode", IDENTITY_HASH)
            .replace("java/lang/Math.random", Hook.of(ChanceHooks.class, "pluginRandom"))
            .replace(THREAD_LOCAL_RANDOM + ".current", Hook.of(ChanceHooks.class, "pluginThreadLocalRandom"));
        // The game seeds its own generators from the clock, which runs on from ride to ride.
        rules
            .endingIn("/RandomSupport")
            .replace("java/lang/System.nanoTime", Hook.of(ChanceHooks.class, "seedFromClock"));
        addGenerators(rules);
        addHashes(rules);
    }

    private static void addGenerators(Rules rules) {
        rules.atReturnOf("java/util/Random.<init>()V", Hook.of(ChanceHooks.class, "madeRandom", 0));
        rules.atReturnOf(THREAD_LOCAL_RANDOM + ".nextSeed", Hook.of(ChanceHooks.class, "threadLocalSeed"));
        rules.keepApart(THREAD_LOCAL_RANDOM);
        for (String name : new String[] { "java/util/SplittableRandom", "jdk/random/", "jdk/internal/random/" }) {
            rules
                .jdk(name)
                .replace("java/util/concurrent/atomic/AtomicLong.getAndAdd", Hook.of(ChanceHooks.class, "defaultSeed"));
        }
        rules.atReturnOf("java/security/SecureRandom.nextBytes", Hook.of(SecureRandomHooks.class, "drew", 0, 1));
        rules.atReturnOf("java/security/SecureRandom.generateSeed", Hook.of(SecureRandomHooks.class, "madeSeed"));
        rules.atReturnOf("java/security/SecureRandom.setSeed", Hook.of(SecureRandomHooks.class, "wasSeeded", 0));
    }

    private static void addHashes(Rules rules) {
        rules.atReturnOf("java/lang/Enum.hashCode", Hook.of(ChanceHooks.class, "enumHash", 0));
        for (String name : new String[] { "java/util/HashMap", "java/util/concurrent/ConcurrentHashMap" }) {
            rules.jdk(name).replace("java/lang/Object.hashCode", Hook.of(ChanceHooks.class, "keyHash"));
        }
        rules.jdk("java/util/IdentityHashMap").replace("java/lang/System.identityHashCode", IDENTITY_HASH);
        rules
            .jdk("java/util/ImmutableCollections")
            .afterRead(
                "java/util/ImmutableCollections.SALT32L",
                Hook.overload(ChanceHooks.class, "fixedSalt", long.class)
            )
            .afterRead(
                "java/util/ImmutableCollections.REVERSE",
                Hook.overload(ChanceHooks.class, "fixedSalt", boolean.class)
            );
    }
}
