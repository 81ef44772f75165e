package plugin;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.FileSystems;
import java.security.SecureRandom;
import java.sql.DriverManager;

/** Ways out of the simulation. */
public final class Ways {

    public static Object connects() throws Exception {
        return new Socket(InetAddress.getLoopbackAddress(), Integer.getInteger("port"));
    }

    public static Object listens() throws Exception {
        return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }

    public static Object opensDatabase() throws Exception {
        return DriverManager.getConnection("jdbc:none:");
    }

    public static Object usesSecureRandom() {
        return new SecureRandom().nextInt();
    }

    public static Object watchesFiles() throws Exception {
        return FileSystems.getDefault().newWatchService();
    }

    public static Object blocks() throws InterruptedException {
        Object lock = new Object();
        Runnable enter = () -> {
            synchronized (lock) {
                lock.notifyAll();
            }
        };
        synchronized (lock) {
            new Thread(enter, "Second").start();
            Thread.sleep(100);
        }
        return null;
    }
}
