package wakeline.agent.given;

import java.io.File;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Which classes are plugins': those from the folder plugins/ or from the libraries, and those that a plugin's class loaders define. */
public final class PluginClasses {

    /** The probe is a plugin too, but a part of the simulation. */
    private static final String PROBE = "wakeline.probe.";
    private static final Set<String> NAMES = ConcurrentHashMap.newKeySet();
    private static final Set<ClassLoader> LOADERS = Collections.synchronizedSet(
        Collections.newSetFromMap(new WeakHashMap<>())
    );
    private static final List<ClassLoader> OF_RIDE = Collections.synchronizedList(new ArrayList<>());
    private static final Pattern JDK = Pattern.compile("(javax?|jdk|sun|com\\.sun)\\..*");
    private static final String[] FOLDERS = { pathOf("plugins"), pathOf("libraries"), pathOf(Settings.LIBRARIES) };
    private static final String REMAPPED_LIBRARIES = pathOf("plugins/.paper-remapped/libraries");

    private PluginClasses() {}

    /** For each class as it is loaded. Says whether it is a plugin's. */
    public static boolean note(String name, ClassLoader loader, ProtectionDomain domain) {
        if (name.startsWith(PROBE) || loader == ClassLoader.getSystemClassLoader()) return false;
        if (!LOADERS.contains(loader) && !has(loader.getClass()) && !isInFolder(domain, FOLDERS)) return false;
        if (LOADERS.add(loader) && Settings.KEEPS_TIME) OF_RIDE.add(loader);
        NAMES.add(name);
        OwnCode.note(name, loader, isInFolder(domain, FOLDERS[0]) && !isInFolder(domain, REMAPPED_LIBRARIES));
        return true;
    }

    /** In the order of their first classes. */
    public static List<ClassLoader> loadersOfRide() {
        return new ArrayList<>(OF_RIDE);
    }

    public static void keepLoaders(List<ClassLoader> kept) {
        OF_RIDE.retainAll(kept);
    }

    public static boolean has(Class<?> type) {
        return LOADERS.contains(type.getClassLoader());
    }

    public static boolean has(String name) {
        return NAMES.contains(name);
    }

    public static boolean isJdks(String name) {
        return JDK.matcher(name).matches() && !has(name);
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

    private static boolean isInFolder(ProtectionDomain domain, String... folders) {
        CodeSource source = domain == null ? null : domain.getCodeSource();
        if (source == null || source.getLocation() == null) return false;
        try {
            String path = new File(source.getLocation().toURI().normalize()).getPath();
            for (String folder : folders) if (path.startsWith(folder)) return true;
            return false;
        } catch (URISyntaxException | IllegalArgumentException e) {
            return source.getLocation().getPath().contains("/plugins/");
        }
    }

    private static String pathOf(String folder) {
        return new File(folder).getAbsolutePath() + File.separator;
    }
}
