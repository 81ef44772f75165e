package wakeline.runtime;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Prints a boot class path by which any javac compiles against the Java that runs this. From Java 9 on that is a jar,
 * which it writes at the path that it is given.
 */
public final class RuntimeClasses {

    /** javac refuses a class whose version is above its own, but passes over the parts that it does not know. */
    private static final short JAVA_8 = 52;
    private static final int VERSION_AT = 6;

    private RuntimeClasses() {}

    public static void main(String[] arguments) throws IOException {
        String classPath = System.getProperty("sun.boot.class.path");
        if (classPath == null) writeJar(Paths.get(arguments[0]));
        System.out.println(classPath == null ? arguments[0] : classPath);
    }

    private static void writeJar(Path path) throws IOException {
        Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        try (
            Stream<Path> all = Files.walk(modules);
            ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))
        ) {
            jar.setLevel(Deflater.NO_COMPRESSION);
            for (Path file : all
                .filter(RuntimeClasses::isClass)
                .distinct()
                .toArray(Path[]::new)) {
                jar.putNextEntry(new ZipEntry(file.subpath(2, file.getNameCount()).toString()));
                jar.write(ByteBuffer.wrap(Files.readAllBytes(file)).putShort(VERSION_AT, JAVA_8).array());
            }
        }
    }

    private static boolean isClass(Path file) {
        return file.toString().endsWith(".class") && !file.endsWith("module-info.class");
    }
}
