package plugin;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/** What a plugin can learn of the machine. */
public final class Machine {

    public static Object secureDraws() throws Exception {
        return Arrays.asList(
            new SecureRandom().nextLong(),
            new SecureRandom().nextLong(),
            SecureRandom.getInstance("SHA1PRNG").nextLong(),
            SecureRandom.getInstanceStrong().nextLong(),
            new BigInteger(new SecureRandom().generateSeed(8))
        );
    }

    /** Some plugins make their keys this way. */
    public static Object ownSeed() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(7);
        return random.nextLong();
    }

    public static Object memory() throws InterruptedException {
        Runtime runtime = Runtime.getRuntime();
        LongSupplier reference = runtime::freeMemory;
        byte[] garbage = new byte[10_000_000];
        Thread.sleep(1500 + garbage[0]);
        long used = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        long uptimeMs = System.currentTimeMillis() - ManagementFactory.getRuntimeMXBean().getStartTime();
        return Arrays.asList(
            runtime.freeMemory() >> 20,
            reference.getAsLong() >> 20,
            runtime.totalMemory() >> 20,
            used >> 20,
            uptimeMs
        );
    }

    public static Object watchesFiles() throws Exception {
        Path folder = Files.createTempDirectory(Paths.get("").toAbsolutePath(), "watched");
        Path file = folder.resolve("config.yml");
        List<String> notes = new ArrayList<>();
        long start = System.nanoTime();
        WatchService watcher = folder.getFileSystem().newWatchService();
        folder.register(watcher, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
        Thread thread = new Thread(() -> {
            try {
                while (true) {
                    WatchKey key = watcher.take();
                    for (WatchEvent<?> event : key.pollEvents())
                        notes.add(event.kind() + " " + event.context() + "@" + (System.nanoTime() - start) / 1_000_000);
                    key.reset();
                }
            } catch (InterruptedException | ClosedWatchServiceException e) {
                notes.add("closed");
            }
        });
        thread.start();
        for (String text : new String[] { "a: 1", "a: 2", null }) {
            Thread.sleep(1100);
            if (text == null) Files.delete(file);
            else Files.write(file, text.getBytes());
        }
        Thread.sleep(1000);
        watcher.close();
        thread.join();
        return notes;
    }
}
