package dev.wakeline.evenkeel.bridge;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs EvenKeel's core for the embedded server, ride after ride. harness/eras/legacy/embedded/bridge is the other end. */
public final class Bridge {

    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(60);
    /** Zero between calls. */
    private static volatile long busySince;

    private Bridge() {}

    public static void main(String[] arguments) {
        Wire wire = new Wire(System.in, new FileOutputStream(FileDescriptor.out));
        System.setOut(System.err);
        haltIfStuck();
        Map<Integer, Ride> rides = new HashMap<>();
        try {
            while (true) {
                int id = wire.read().integer();
                busySince = System.nanoTime();
                if (!rides.computeIfAbsent(id, key -> new Ride(wire)).serve()) rides.remove(id);
                busySince = 0;
            }
        } catch (Wire.Closed closed) {
            System.exit(0);
        }
    }

    /** A core in an endless loop reads nothing, so it would never learn that the harness has died. */
    private static void haltIfStuck() {
        Thread watch = new Thread(() -> {
            try {
                long since = 0;
                while (since == 0 || System.nanoTime() - since < STUCK_NANOS) {
                    TimeUnit.SECONDS.sleep(5);
                    since = busySince;
                }
                Runtime.getRuntime().halt(1);
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
            }
        });
        watch.setDaemon(true);
        watch.start();
    }
}
