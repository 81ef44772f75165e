package wakeline.agent.hooks;

import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * An old Log4j inflates the server's whole jar, four times over, to learn the names in it. That is half of the
 * server's start. These give it the same names from the jar's index.
 */
public final class JarScanHooks {

    private static Iterator<JarEntry> entries;

    private JarScanHooks() {}

    public static File opening(File jar) throws IOException {
        try (JarFile index = new JarFile(jar, false)) {
            entries = Collections.list(index.entries()).iterator();
        }
        return jar;
    }

    public static JarEntry nextEntry(Object stream) {
        return entries.hasNext() ? entries.next() : null;
    }
}
