package wakeline.agent.work;

import java.io.File;
import java.util.regex.Pattern;
import wakeline.agent.given.OwnCode;
import wakeline.agent.given.PluginClasses;

/** Tells which database calls and file operations are a plugin's own doing, and where in its code they come from. */
public final class Storage {

    /** What a driver or a pool does is part of the call that was made to it. */
    private static final Pattern DRIVER = Pattern.compile(
        "(?i).*\\.(hikari|sqlite|h2|mysql\\.(cj|jdbc)|mariadb\\.jdbc|postgresql|hsqldb|dbcp2?|c3p0)\\..*"
    );
    /** The server may hold locks of its own at its own files. A WatchService reads files only here, in simulation. */
    private static final Pattern SERVER = Pattern.compile(
        "(net\\.minecraft|org\\.bukkit\\.craftbukkit|org\\.spigotmc|io\\.papermc|com\\.destroystokyo|ca\\.spottedleaf" +
            "|org\\.apache\\.logging|java\\.lang\\.ClassLoader|wakeline\\.probe|wakeline\\.agent\\.files\\.WatchedFolder).*"
    );
    private static final String SERVER_FOLDER = new File("").getAbsolutePath() + File.separator;

    private Storage() {}

    public static boolean isDrivers(String className) {
        return !OwnCode.has(className) && DRIVER.matcher(className).matches();
    }

    public static void beginCall(String what) {
        if (!Work.isWatched()) return;
        StackTraceElement caller = callerIn(new Throwable().getStackTrace());
        if (caller != null) Work.beginStorage(caller.getClassName(), siteOf(caller), what);
    }

    /** Files elsewhere are Java's own or the machine's, and jars are read as classes are loaded. */
    public static void beginOnFile(String verb, File file) {
        String path = file.getAbsolutePath();
        if (!path.startsWith(SERVER_FOLDER) || path.endsWith(".jar")) return;
        String name = path.substring(SERVER_FOLDER.length()).replace(File.separatorChar, '/');
        beginCall(verb + ' ' + name.replaceFirst("^(\\./)*plugins/", ""));
    }

    /** The innermost line of a plugin's own, or else of a library of its. Null if the call is not its to make. */
    private static StackTraceElement callerIn(StackTraceElement[] stack) {
        StackTraceElement caller = null;
        for (StackTraceElement frame : stack) {
            String name = frame.getClassName();
            if (OwnCode.has(name)) return frame;
            if (caller != null) continue;
            if (SERVER.matcher(name).matches() || isDrivers(name)) return null;
            if (PluginClasses.has(name)) caller = frame;
        }
        return caller;
    }

    private static String siteOf(StackTraceElement frame) {
        String file = frame.getFileName() != null ? frame.getFileName() : fileOf(frame.getClassName());
        return file + ':' + Math.max(0, frame.getLineNumber());
    }

    /** For a class that does not name its source. */
    public static String fileOf(String className) {
        return className.replaceAll(".*\\.|\\$.*", "") + ".java";
    }
}
