package plugin;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;

/** What Java 8 lacks. */
public final class Newer {

    public static Object httpClient() throws Exception {
        return get("http://127.0.0.1:" + Integer.getInteger("port") + "/client");
    }

    public static Object httpClientByName() throws Exception {
        return get("https://updates.invalid/");
    }

    public static Object virtualThreads() throws Exception {
        long start = System.nanoTime();
        List<String> notes = new ArrayList<>();
        try (var tasks = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int ms : new int[] { 300, 100, 200 }) {
                tasks.submit(() -> {
                    Thread.sleep(ms);
                    return notes.add(
                        Thread.currentThread().isVirtual() + "@" + (System.nanoTime() - start) / 1_000_000
                    );
                });
            }
        }
        Thread.ofVirtual()
            .name("Own")
            .start(() -> notes.add(Thread.currentThread().getName()))
            .join();
        Thread.startVirtualThread(() -> notes.add("started")).join();
        return notes + " " + Thread.currentThread().isVirtual();
    }

    private static String get(String url) throws Exception {
        try (HttpClient client = HttpClient.newBuilder().connectTimeout(Duration.ofSeconds(5)).build()) {
            HttpRequest request = HttpRequest.newBuilder(URI.create(url)).timeout(Duration.ofSeconds(5)).build();
            return client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).get().body();
        }
    }
}
