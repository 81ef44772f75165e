package wakeline.remap;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * Runs Paper's remapper with no server, from the server's class path, in an empty folder. A zip of what plugins/ holds
 * comes on standard input. A zip of what was made of it goes to standard output: each jar by its name, empty if it needs
 * no change and absent if it can't be remapped, and the remapper's own files unless they were given.
 */
public final class Remap {

    private static final String REMAPPER = "io.papermc.paper.pluginremap.PluginRemapper";
    private static final Path PLUGINS = Paths.get("plugins");
    private static final Path OWN_FOLDER = PLUGINS.resolve(".paper-remapped");
    /** The server's jar in Spigot's names, and the mappings from those. */
    private static final List<String> OWN_FILES = Arrays.asList("remap-classpath", "mappings");

    private final Object remapper;
    private final ZipOutputStream output;

    private Remap(Object remapper, ZipOutputStream output) {
        this.remapper = remapper;
        this.output = output;
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        OutputStream results = System.out;
        System.setOut(System.err);
        List<Path> jars = unzipInput();
        boolean hadOwnFiles = Files.exists(OWN_FOLDER);
        Object remapper = remapperOfServer();
        try (ZipOutputStream output = new ZipOutputStream(results)) {
            output.setLevel(Deflater.NO_COMPRESSION);
            if (remapper != null) {
                Remap remap = new Remap(remapper, output);
                if (!hadOwnFiles) remap.addOwnFiles();
                for (Path jar : jars) remap.addPlugin(jar);
            }
        }
        // The remapper's threads would wait for more.
        System.exit(0);
    }

    private static List<Path> unzipInput() throws IOException {
        List<Path> jars = new ArrayList<>();
        Files.createDirectories(PLUGINS);
        ZipInputStream input = new ZipInputStream(System.in);
        for (ZipEntry entry = input.getNextEntry(); entry != null; entry = input.getNextEntry()) {
            Path path = PLUGINS.resolve(entry.getName());
            Files.createDirectories(path.getParent());
            Files.copy(input, path);
            if (!path.startsWith(OWN_FOLDER)) jars.add(path);
        }
        return jars;
    }

    /** Null on Spigot, and on a Paper that has no mappings or runs in Spigot's names. */
    private static Object remapperOfServer() throws ReflectiveOperationException {
        try {
            return Class.forName(REMAPPER).getMethod("create", Path.class).invoke(null, PLUGINS);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    // The remapper makes them in the background, and waits for them only when it has a plugin to remap.
    private void addOwnFiles() throws IOException, ReflectiveOperationException {
        ByteArrayOutputStream blank = new ByteArrayOutputStream();
        new JarOutputStream(blank, new Manifest()).close();
        if (remapped(Files.write(PLUGINS.resolve("blank.jar"), blank.toByteArray())) == null) System.exit(1);
        for (String folder : OWN_FILES) {
            try (Stream<Path> all = Files.walk(OWN_FOLDER.resolve(folder))) {
                for (Path file : all.filter(Files::isRegularFile).toArray(Path[]::new)) {
                    add(file, Files.readAllBytes(file));
                }
            }
        }
    }

    private void addPlugin(Path jar) throws IOException, ReflectiveOperationException {
        Path result = remapped(jar);
        if (result != null) add(jar, result.equals(jar) ? new byte[0] : Files.readAllBytes(result));
    }

    /** Null if it failed. The remapper has then logged why. */
    private Path remapped(Path jar) throws ReflectiveOperationException {
        try {
            List<?> results = (List<?>) remapper
                .getClass()
                .getMethod("rewritePluginDirectory", List.class)
                .invoke(remapper, Collections.singletonList(jar));
            return results.isEmpty() ? null : (Path) results.get(0);
        } catch (InvocationTargetException e) {
            e.getCause().printStackTrace();
            return null;
        }
    }

    private void add(Path path, byte[] data) throws IOException {
        output.putNextEntry(new ZipEntry(PLUGINS.relativize(path).toString().replace('\\', '/')));
        output.write(data);
    }
}
