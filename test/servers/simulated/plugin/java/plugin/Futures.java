package plugin;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

public final class Futures {

    /** Each task throws its own name. */
    public static Object throwInTasks() throws InterruptedException {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        pool.submit(failing("submitted"));
        Thread.sleep(50);
        CompletableFuture.runAsync(failing("chained"), pool).thenRun(() -> {});
        Thread.sleep(50);
        ForkJoinPool.commonPool().submit(failing("forked"));

        read(() -> pool.submit(failing("got")).get());
        read(() ->
            CompletableFuture.runAsync(failing("joined"), pool)
                .thenRun(() -> {})
                .join()
        );
        read(() -> ForkJoinPool.commonPool().submit(failing("joined fork")).join());
        read(() ->
            IntStream.range(0, 1)
                .parallel()
                .peek(each -> failing("streamed").run())
                .sum()
        );
        CompletableFuture.runAsync(failing("handled"), pool)
            .thenRun(() -> {})
            .exceptionally(thrown -> null);
        CompletableFuture.runAsync(failing("seen"), pool).whenComplete((result, thrown) -> {});
        pool.shutdown();
        Thread.sleep(200);
        return pool.awaitTermination(1, TimeUnit.MINUTES);
    }

    private static Runnable failing(String name) {
        return () -> {
            throw new IllegalStateException(name);
        };
    }

    private static Object read(Callable<?> result) {
        try {
            return result.call();
        } catch (Exception caught) {
            return caught;
        }
    }
}
