package wakeline.agent.watch;

import java.io.File;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Which classes are plugins': those from the folder plugins/, and those that a plugin's own class loader defines. */
public final class PluginClasses {

    /** The probe is a plugin too, but a part of the simulation. */
    private static final String PROBE = "wakeline.probe.";
    private static final Set<String> NAMES = ConcurrentHashMap.newKeySet();
    private static final String FOLDER = new File("plugins").getAbsolutePath() + File.separator;

    private PluginClasses() {}

    /** For each class as it is loaded. Says whether it is a plugin's. */
    public static boolean note(String name, ClassLoader loader, ProtectionDomain domain) {
        if (name.startsWith(PROBE) || !(has(loader.getClass().getName()) || isInFolder(domain))) return false;
        NAMES.add(name);
        return true;
    }

    public static boolean has(String name) {
        return NAMES.contains(name);
    }

    /** The innermost frame that is a plugin's, or null. */
    public static String frameIn(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (!has(frame.getClassName())) continue;
            // Its own toString differs between versions of Java.
            String line = frame.getFileName() == null ? "" : frame.getFileName() + ":" + frame.getLineNumber();
            return frame.getClassName() + "." + frame.getMethodName() + "(" + line + ")";
        }
        return null;
    }

    private static boolean isInFolder(ProtectionDomain domain) {
        CodeSource source = domain == null ? null : domain.getCodeSource();
        if (source == null || source.getLocation() == null || !source.getLocation().getPath().contains("/plugins/")) {
            return false;
        }
        try {
            return new File(source.getLocation().toURI().normalize()).getPath().startsWith(FOLDER);
        } catch (URISyntaxException | IllegalArgumentException e) {
            return true;
        }
    }
}
