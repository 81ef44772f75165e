package bugs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Has files of its own, and threads to get at them. */
public abstract class StoringPlugin extends RidePlugin {

    private final ExecutorService oneThread = Executors.newSingleThreadExecutor();

    @Override
    public void onDisable() {
        oneThread.shutdown();
    }

    /** On the server's pool, which has a thread for each task. */
    protected void inBackground(Runnable task) {
        getServer().getScheduler().runTaskAsynchronously(this, task);
    }

    protected void inOrder(Runnable task) {
        oneThread.execute(task);
    }

    protected String read(String name, String otherwise) {
        try {
            return new String(Files.readAllBytes(pathOf(name)), StandardCharsets.UTF_8);
        } catch (IOException none) {
            return otherwise;
        }
    }

    protected void write(String name, Object value) {
        try {
            Files.write(pathOf(name), value.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path pathOf(String name) {
        getDataFolder().mkdirs();
        return getDataFolder().toPath().resolve(name);
    }
}
