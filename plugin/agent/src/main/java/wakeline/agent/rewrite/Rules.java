package wakeline.agent.rewrite;

import java.io.File;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import wakeline.agent.hooks.ChanceHooks;
import wakeline.agent.hooks.ClockHooks;
import wakeline.agent.hooks.JarScanHooks;
import wakeline.agent.hooks.OutsideHooks;
import wakeline.agent.hooks.ParkHooks;
import wakeline.agent.hooks.ThreadHooks;
import wakeline.agent.hooks.WaitHooks;

/** Every edit that the agent makes, for the server's classes, for plugins' and for the JDK's. */
final class Rules {

    private static final String LOCK_SUPPORT = "java/util/concurrent/locks/LockSupport";
    private static final String THREAD_LOCAL_RANDOM = "java/util/concurrent/ThreadLocalRandom";
    private static final Hook RUNNING = new Hook(ThreadHooks.class, "running");
    private static final Hook SERVER_WAITS = new Hook(WaitHooks.class, "serverWaits");
    private static final Hook IDENTITY_HASH = new Hook(ChanceHooks.class, "identityHashCode", Object.class);

    static final Hook OWN_HASH = new Hook(ChanceHooks.class, "ownHash", Object.class);

    private static final String LOG4J_SCANNER = "org/apache/logging/log4j/core/config/plugins/ResolverUtil";

    private final Edits server = application()
        .beforeCall("java/lang/Thread.sleep", SERVER_WAITS)
        .beforeCall(LOCK_SUPPORT + ".parkNanos", SERVER_WAITS);
    private final Edits log4jScanner = application()
        .beforeCall(
            "java/io/FileInputStream.<init>(Ljava/io/File;)V",
            new Hook(JarScanHooks.class, "opening", File.class)
        )
        .replace(
            "java/util/jar/JarInputStream.getNextJarEntry",
            new Hook(JarScanHooks.class, "nextEntry", Object.class)
        );
    /** The game seeds its own generators from the clock, which runs on from ride to ride. */
    private final Edits gameSeeds = application().replace(
        "java/lang/System.nanoTime",
        new Hook(ChanceHooks.class, "seedFromClock")
    );
    final Edits plugin = application()
        .replace("java/lang/System.nanoTime", new Hook(ClockHooks.class, "pluginNanoTime"))
        .replace("java/lang/System.currentTimeMillis", new Hook(ClockHooks.class, "pluginCurrentTimeMillis"))
        .replace("java/lang/System.identityHashCode", IDENTITY_HASH)
        .replace("java/lang/Math.random", new Hook(ChanceHooks.class, "pluginRandom"))
        .replace(THREAD_LOCAL_RANDOM + ".current", new Hook(ChanceHooks.class, "pluginThreadLocalRandom"))
        .beforeCall("java/security/SecureRandom.<init>", new Hook(OutsideHooks.class, "usingSecureRandom"))
        .beforeCall("java/security/SecureRandom.getInstance", new Hook(OutsideHooks.class, "usingSecureRandom"))
        .beforeCall("java/security/SecureRandom.getInstanceStrong", new Hook(OutsideHooks.class, "usingSecureRandom"));

    /** By the name of a class, which covers its inner classes, or of a package. Null leaves a class as it is. */
    private final Map<String, Edits> jdk = new HashMap<>();

    Rules() {
        addJdkTime();
        addJdkThreads();
        addJdkChance();
        addJdkWaysOut();
    }

    Edits forServer(String name) {
        if (name.equals(LOG4J_SCANNER)) return log4jScanner;
        return name.endsWith("/RandomSupport") ? gameSeeds : server;
    }

    /** Null for most. */
    Edits forJdk(String name) {
        int inner = name.indexOf('$');
        String outer = inner < 0 ? name : name.substring(0, inner);
        return jdk.containsKey(outer) ? jdk.get(outer) : jdk.get(name.substring(0, name.lastIndexOf('/') + 1));
    }

    private static Edits application() {
        Hook database = new Hook(OutsideHooks.class, "openingDatabase");
        return waits()
            .replace("java/lang/Thread.yield", new Hook(WaitHooks.class, "letOthersRun"))
            .replace("java/lang/Thread.onSpinWait", new Hook(WaitHooks.class, "letOthersRun"))
            .beforeCall("*.sleep(J)V", new Hook(WaitHooks.class, "sleepIfInherited", long.class, Class.class))
            .beforeCall("java/lang/ref/ReferenceQueue.remove", new Hook(ThreadHooks.class, "awaitingGarbage"))
            .replace("java/util/UUID.randomUUID", new Hook(ChanceHooks.class, "randomUuid"))
            .replace(THREAD_LOCAL_RANDOM + ".current", new Hook(ChanceHooks.class, "threadLocalRandom"))
            .replace(
                "java/nio/channels/spi/SelectorProvider.provider",
                new Hook(OutsideHooks.class, "selectorProvider")
            )
            .atStart("*.connect(Ljava/lang/String;Ljava/util/Properties;)Ljava/sql/Connection;", database)
            .atStart("*.getConnection()Ljava/sql/Connection;", database);
    }

    private static Edits clocks() {
        return new Edits()
            .replace("java/lang/System.nanoTime", new Hook(ClockHooks.class, "nanoTime"))
            .replace("java/lang/System.currentTimeMillis", new Hook(ClockHooks.class, "currentTimeMillis"))
            .replace(
                "jdk/internal/misc/VM.getNanoTimeAdjustment",
                new Hook(ClockHooks.class, "nanosSince", long.class)
            );
    }

    private static Edits monitors() {
        return clocks()
            .replace("*.wait()V", new Hook(WaitHooks.class, "await", Object.class))
            .replace("*.wait(J)V", new Hook(WaitHooks.class, "await", Object.class, long.class))
            .replace("*.wait(JI)V", new Hook(WaitHooks.class, "await", Object.class, long.class, int.class))
            .replace("*.notify()V", new Hook(WaitHooks.class, "notifyOne", Object.class))
            .replace("*.notifyAll()V", new Hook(WaitHooks.class, "notifyEvery", Object.class))
            .atStart("*.run()V", RUNNING);
    }

    private static Edits waits() {
        Edits edits = monitors();
        for (Hook hook : new Hook[] {
            new Hook(WaitHooks.class, "sleep", long.class),
            new Hook(WaitHooks.class, "sleep", long.class, int.class),
            new Hook(WaitHooks.class, "sleep", Duration.class),
        }) {
            edits.replace("java/lang/Thread.sleep" + hook.descriptor, hook);
        }
        for (Hook hook : new Hook[] {
            new Hook(ParkHooks.class, "park"),
            new Hook(ParkHooks.class, "park", Object.class),
            new Hook(ParkHooks.class, "parkNanos", long.class),
            new Hook(ParkHooks.class, "parkNanos", Object.class, long.class),
            new Hook(ParkHooks.class, "parkUntil", long.class),
            new Hook(ParkHooks.class, "parkUntil", Object.class, long.class),
            new Hook(ParkHooks.class, "unpark", Thread.class),
        }) {
            edits.replace(LOCK_SUPPORT + '.' + hook.name + hook.descriptor, hook);
        }
        for (String unsafe : new String[] { "sun/misc/Unsafe", "jdk/internal/misc/Unsafe" }) {
            edits.replace(
                unsafe + ".park",
                new Hook(ParkHooks.class, "unsafePark", Object.class, boolean.class, long.class)
            );
            edits.replace(unsafe + ".unpark", new Hook(ParkHooks.class, "unsafeUnpark", Object.class, Object.class));
        }
        return edits;
    }

    private void addJdkTime() {
        put(clocks(), "java/util/Date", "java/util/GregorianCalendar", "java/util/JapaneseImperialCalendar");
        put(
            clocks(),
            "java/time/Clock",
            "java/util/logging/LogRecord",
            "sun/util/locale/provider/CalendarProviderImpl"
        );
        put(
            waits(),
            "java/util/concurrent/",
            "java/util/concurrent/locks/",
            "java/util/Timer",
            "java/util/TimerThread"
        );
        put(waits(), "java/io/PipedInputStream", "java/io/PipedOutputStream");
        // The scheduler itself waits with it.
        put(null, LOCK_SUPPORT);
    }

    private void addJdkThreads() {
        Edits thread = monitors()
            .beforeCall("java/lang/Thread.start0", new Hook(ThreadHooks.class, "starting", Object.class))
            .atStart("java/lang/Thread.interrupt", new Hook(ThreadHooks.class, "interrupting", Object.class))
            .atStart("java/lang/Thread.exit", new Hook(ThreadHooks.class, "ending"));
        put(thread, "java/lang/Thread");
        atStartOf(new Hook(ThreadHooks.class, "exiting", int.class), "java/lang/Runtime.exit");
    }

    private void addJdkChance() {
        Hook made = new Hook(ChanceHooks.class, "madeRandom", Object.class);
        put(new Edits().atReturn("java/util/Random.<init>()V", made), "java/util/Random");
        Hook nextSeed = new Hook(ChanceHooks.class, "threadLocalSeed", long.class);
        put(new Edits().atReturn(THREAD_LOCAL_RANDOM + ".nextSeed", nextSeed), THREAD_LOCAL_RANDOM);
        Hook defaultSeed = new Hook(ChanceHooks.class, "defaultSeed", Object.class, long.class);
        Edits generators = new Edits().replace("java/util/concurrent/atomic/AtomicLong.getAndAdd", defaultSeed);
        put(generators, "java/util/SplittableRandom", "jdk/random/", "jdk/internal/random/");

        Hook enumHash = new Hook(ChanceHooks.class, "enumHash", int.class, Object.class);
        put(new Edits().atReturn("java/lang/Enum.hashCode", enumHash), "java/lang/Enum");
        Edits keys = new Edits().replace(
            "java/lang/Object.hashCode",
            new Hook(ChanceHooks.class, "keyHash", Object.class)
        );
        put(keys, "java/util/HashMap", "java/util/concurrent/ConcurrentHashMap");
        put(new Edits().replace("java/lang/System.identityHashCode", IDENTITY_HASH), "java/util/IdentityHashMap");
        Edits salts = new Edits()
            .afterRead("java/util/ImmutableCollections.SALT32L", new Hook(ChanceHooks.class, "fixedSalt", long.class))
            .afterRead(
                "java/util/ImmutableCollections.REVERSE",
                new Hook(ChanceHooks.class, "fixedSalt", boolean.class)
            );
        put(salts, "java/util/ImmutableCollections");
    }

    private void addJdkWaysOut() {
        atStartOf(
            new Hook(OutsideHooks.class, "connecting"),
            "java/net/Socket.connect",
            "sun/net/NetworkClient.doConnect",
            "sun/nio/ch/SocketChannelImpl.connect",
            "java/nio/channels/AsynchronousSocketChannel.open"
        );
        atStartOf(
            new Hook(OutsideHooks.class, "listening"),
            "java/net/ServerSocket.bind",
            "java/net/DatagramSocket.<init>",
            "sun/nio/ch/ServerSocketChannelImpl.bind",
            "java/nio/channels/DatagramChannel.open",
            "java/nio/channels/Selector.open",
            "java/nio/channels/AsynchronousServerSocketChannel.open"
        );
        atStartOf(new Hook(OutsideHooks.class, "lookingUpHost"), "java/net/InetAddress.getAddressesFromNameService");
        atStartOf(new Hook(OutsideHooks.class, "startingProcess"), "java/lang/ProcessBuilder.start");
        atStartOf(new Hook(OutsideHooks.class, "openingDatabase"), "java/sql/DriverManager.getConnection");
        atStartOf(new Hook(OutsideHooks.class, "startingVirtualThread"), "java/lang/VirtualThread.start");
    }

    private void atStartOf(Hook hook, String... methods) {
        for (String method : methods) put(new Edits().atStart(method, hook), method.substring(0, method.indexOf('.')));
    }

    private void put(Edits edits, String... names) {
        for (String name : names) jdk.put(name, edits);
    }
}
