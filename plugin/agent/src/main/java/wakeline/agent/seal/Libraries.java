package wakeline.agent.seal;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wakeline.agent.given.Settings;

/** Has the server keep plugins' libraries in Wakeline's cache, and sends downloads to the user's Maven mirror. */
public final class Libraries {

    private static final String CENTRAL_HOSTS =
        "repo1\\.maven\\.org|repo\\.maven\\.apache\\.org|maven-central[\\w-]*\\.storage(?:-download)?\\.googleapis\\.com";
    private static final Pattern IN_CENTRAL = Pattern.compile("https://(" + CENTRAL_HOSTS + ")/maven2/+(.*)");
    private static final String MIRROR = Settings.MAVEN_MIRROR.replaceAll("/+$", "");

    private Libraries() {}

    public static String localRepository(String folder) {
        return "libraries".equals(folder) ? Settings.LIBRARIES : folder;
    }

    public static String remoteRepository(String url) {
        return MIRROR.isEmpty() || url == null || !url.startsWith("http") ? url : MIRROR + '/';
    }

    /** For a plugin that downloads from Maven Central by itself, and may reach it. The connection is not open yet. */
    public static URLConnection throughMirror(URLConnection connection, URL url) throws IOException {
        if (MIRROR.isEmpty() || url.toString().startsWith(MIRROR + '/')) return connection;
        Matcher central = IN_CENTRAL.matcher(url.toString());
        if (!central.matches() || !Reach.allows(central.group(1) + ":443")) return connection;
        return URI.create(MIRROR + '/' + central.group(2))
            .toURL()
            .openConnection();
    }

    static boolean isMirroredFor(Set<String> places) {
        return !MIRROR.isEmpty() && places.stream().anyMatch(each -> each.matches("(" + CENTRAL_HOSTS + "):443"));
    }
}
