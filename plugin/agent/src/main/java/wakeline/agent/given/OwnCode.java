package wakeline.agent.given;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells what a plugin's authors wrote from the libraries in its jar. That is all in the packages which begin as its main
 * class's does, less those that are named as a place for libraries, or after a well-known one.
 */
public final class OwnCode {

    private static final Pattern ROOT = Pattern.compile("[^.]+\\.(git(hub|lab)\\.)?([^.]+\\.)?");
    private static final Pattern LIBRARY = Pattern.compile(
        "(^|.*\\.)(libs?|libraries|shaded?|shadow|relocat\\w+|deps|dependencies|thirdparty|vendor|bstats|zaxxer" +
            "|org\\.(sqlite|h2)|acf|gson|kyori|kotlinx?|slf4j|paperlib|caffeine)\\..*"
    );
    private static final Map<ClassLoader, String> ROOTS = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Set<String> NAMES = ConcurrentHashMap.newKeySet();

    private OwnCode() {}

    /** For each of a plugin's classes as it is loaded. The first that a plugin's jar gives is its main class. */
    static void note(String name, ClassLoader loader, boolean isFromPluginsJar) {
        String root = ROOTS.get(loader);
        if (root == null) root = ROOTS.get(loader.getClass().getClassLoader());
        if (root == null && isFromPluginsJar) root = rootOf(name);
        if (root == null) return;
        ROOTS.put(loader, root);
        if (isUnder(root, name)) NAMES.add(name);
        else NAMES.remove(name);
    }

    public static boolean has(String name) {
        return NAMES.contains(name);
    }

    /** Such as `com.example.` */
    public static String rootOf(String mainClass) {
        Matcher root = ROOT.matcher(mainClass);
        return root.lookingAt() ? root.group() : "";
    }

    public static boolean isUnder(String root, String name) {
        return name.startsWith(root) && !LIBRARY.matcher(name.substring(root.length())).matches();
    }
}
