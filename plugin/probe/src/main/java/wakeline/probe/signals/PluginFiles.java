package wakeline.probe.signals;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wakeline.probe.link.Refusal;
import wakeline.probe.link.Request;

/** Reads a file under plugins/. Where there is none, it names those that there are. */
public final class PluginFiles {

    private static final Path FOLDER = Paths.get("plugins");
    private static final long MOST_BYTES = 16L << 20;
    private static final int MOST_NAMES = 1000;

    private PluginFiles() {}

    public static void send(Request request) {
        Path file = FOLDER.resolve(request.get("path", String.class));
        try {
            if (!Files.isRegularFile(file)) {
                request.answer("text", null, "others", names());
                return;
            }
            if (Files.size(file) > MOST_BYTES) throw new Refusal(
                file + " has more than " + (MOST_BYTES >> 20) + " MB, which is the limit for a check."
            );
            request.answer("text", new String(Files.readAllBytes(file), UTF_8), "others", Collections.emptyList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> names() throws IOException {
        try (Stream<Path> paths = Files.walk(FOLDER)) {
            return paths
                .filter(path -> Files.isRegularFile(path) && !path.toString().endsWith(".jar"))
                .map(path -> FOLDER.relativize(path).toString().replace(File.separatorChar, '/'))
                .filter(name -> !name.startsWith("."))
                .sorted()
                .limit(MOST_NAMES)
                .collect(Collectors.toList());
        }
    }
}
