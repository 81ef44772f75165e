package wakeline.agent.rewrite;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import wakeline.agent.given.OwnCode;
import wakeline.agent.work.Point;

/** Finds all that a ride could reach in a plugin's own code, whether its classes have been loaded or not. */
public final class CodeMap {

    private CodeMap() {}

    public static List<Point> of(String jar, String root) throws IOException {
        List<Point> all = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().replace('/', '.');
                if (!name.endsWith(".class") || !OwnCode.isUnder(root, name)) continue;
                byte[] bytes = new byte[(int) entry.getSize()];
                new DataInputStream(zip.getInputStream(entry)).readFully(bytes);
                all.addAll(pointsIn(bytes));
            }
        }
        return all;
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
