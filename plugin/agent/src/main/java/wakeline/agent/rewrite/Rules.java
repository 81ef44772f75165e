package wakeline.agent.rewrite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wakeline.agent.work.Storage;

/** Which edits each class gets. The classes beside this one whose names end in Rules fill it in. */
final class Rules {

    /** The server's classes that plugins call with monitors held, and that call plugins with their own. */
    private static final String[] SHARED_PACKAGES = { "org/bukkit/", "org/sqlite/", "com/mysql/" };

    final Edits server = new Edits();
    final Edits shared = new Edits();
    final Edits plugin = new Edits();
    /** For plugins' classes, less those of database drivers and their pools. */
    final Edits besideDrivers = new Edits();
    /** For all that is not the JDK's. */
    final List<Edits> applications = Arrays.asList(server, shared, plugin);

    private final Map<String, Edits> jdk = new HashMap<>();
    private final Set<String> apartFromPackage = new HashSet<>();
    private final Map<String, Edits> byEnding = new HashMap<>();

    /** The name is a class's, which covers its inner classes, or a package's, with a slash at its end. */
    Edits jdk(String name) {
        return jdk.computeIfAbsent(name, key -> new Edits());
    }

    /** For a class of the JDK that must not get its package's edits. */
    void keepApart(String name) {
        apartFromPackage.add(name);
    }

    /** For a class of a library, under any package that it was shaded to. Its edits come before the general ones. */
    Edits endingIn(String name) {
        return byEnding.computeIfAbsent(name, key -> new Edits());
    }

    void atStartOf(String jdkMethod, Hook hook) {
        jdk(outerOf(jdkMethod.substring(0, jdkMethod.indexOf('.')))).atStart(jdkMethod, hook);
    }

    void atReturnOf(String jdkMethod, Hook hook) {
        jdk(outerOf(jdkMethod.substring(0, jdkMethod.indexOf('.')))).atReturn(jdkMethod, hook);
    }

    /** Empty for most. */
    List<Edits> forJdk(String name) {
        String outer = outerOf(name);
        Edits own = jdk.get(outer);
        Edits packages = apartFromPackage.contains(outer)
            ? null
            : jdk.get(name.substring(0, name.lastIndexOf('/') + 1));
        List<Edits> found = new ArrayList<>();
        if (own != null) found.add(own);
        if (packages != null) found.add(packages);
        return found;
    }

    List<Edits> forApplication(String name, boolean isPlugins) {
        List<Edits> found = new ArrayList<>();
        for (Map.Entry<String, Edits> each : byEnding.entrySet())
            if (name.endsWith(each.getKey())) found.add(each.getValue());
        if (isPlugins && !Storage.isDrivers(name.replace('/', '.'))) found.add(besideDrivers);
        found.add(isPlugins ? plugin : isShared(name) ? shared : server);
        return found;
    }

    private static boolean isShared(String name) {
        for (String each : SHARED_PACKAGES) if (name.startsWith(each)) return true;
        return false;
    }

    private static String outerOf(String name) {
        int inner = name.indexOf('$');
        return inner < 0 ? name : name.substring(0, inner);
    }
}
