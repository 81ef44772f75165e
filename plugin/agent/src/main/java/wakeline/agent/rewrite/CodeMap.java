package wakeline.agent.rewrite;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import wakeline.agent.given.OwnCode;
import wakeline.agent.work.Point;

/** Finds all that a ride could reach in a plugin's own code, whether its classes have been loaded or not. */
public final class CodeMap {

    private CodeMap() {}

    public static List<Point> of(String jar, String root) throws IOException {
        List<Point> all = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream content = zip.getInputStream(entry)) {
                    add(entry, content, root, all);
                }
            }
        }
        return all;
    }

    /** Some plugins keep most of their code in a jar inside their jar. */
    private static void add(ZipEntry entry, InputStream content, String root, List<Point> all) throws IOException {
        String name = entry.getName().replace('/', '.');
        if (name.endsWith(".class") && OwnCode.isUnder(root, name)) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] part = new byte[8192];
            for (int size; (size = content.read(part)) > 0; ) bytes.write(part, 0, size);
            all.addAll(pointsIn(bytes.toByteArray()));
        } else if (name.matches(".*\\.jar\\w*")) {
            ZipInputStream inner = new ZipInputStream(content);
            for (ZipEntry each; (each = inner.getNextEntry()) != null; ) add(each, inner, root, all);
        }
    }

    private static List<Point> pointsIn(byte[] classFile) {
        List<Point> points = new ArrayList<>();
        try {
            Rewriter.rewrite(classFile, new OwnEdits(point -> points.add(point) ? points.size() : 0), false);
        } catch (RuntimeException tooNewOrLarge) {
            // It is not followed in rides either.
            points.clear();
        }
        return points;
    }
}
