package wakeline.agent.seal;

import java.net.InetAddress;
import java.net.URI;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.given.Settings;

/** What the sealed server lets through. */
public final class Reach {

    private static final String LOCALHOST = "localhost";
    /** As host:port. */
    private static final Set<String> NAMED = new HashSet<>();

    static {
        for (String each : Settings.REACH.split(",")) if (!each.isEmpty()) NAMED.add(each);
        if (Libraries.isMirroredFor(NAMED)) NAMED.add(placeOf(URI.create(Settings.MAVEN_MIRROR)));
    }

    private Reach() {}

    public static boolean isEmpty() {
        return NAMED.isEmpty();
    }

    public static boolean allowsLookUp(String host) {
        String start = host.toLowerCase(Locale.ROOT) + ':';
        return (
            host.equalsIgnoreCase(LOCALHOST) || NAMED.stream().anyMatch(each -> each.startsWith(start)) || isResolving()
        );
    }

    public static boolean allows(InetAddress address, int port) {
        if (allows(nameOf(address) + ':' + port) || allows(address.getHostAddress() + ':' + port)) return true;
        boolean isLocalhost = address.equals(InetAddress.getLoopbackAddress());
        return (isLocalhost && allows(LOCALHOST + ':' + port)) || isResolving() || isJavasOwnPipe();
    }

    static boolean allows(String place) {
        return NAMED.contains(place.toLowerCase(Locale.ROOT));
    }

    /** Whether the server itself is fetching the libraries that a plugin declares. */
    public static boolean isResolving() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String name = frame.getClassName();
            if (name.startsWith("org.eclipse.aether.") && !PluginClasses.has(name)) return true;
        }
        return false;
    }

    /** Whether the agent itself is taking a harness's call. */
    public static boolean isHarnessCalling() {
        return isCalledBy("wakeline.agent.link.");
    }

    /** On Windows, a selector is woken through a socket. */
    public static boolean isJavasOwnPipe() {
        return isCalledBy("sun.nio.ch.PipeImpl");
    }

    public static boolean isCalledBy(String className) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getClassName().startsWith(className)) return true;
        }
        return false;
    }

    /** The name by which it was looked up, or else its number. Asking it for its name would be a look-up. */
    public static String nameOf(InetAddress address) {
        String name = address.toString().split("/")[0];
        return name.isEmpty() ? address.getHostAddress() : name;
    }

    static String placeOf(URI uri) {
        return uri.getHost().toLowerCase(Locale.ROOT) + ':' + portOf(uri);
    }

    public static int portOf(URI uri) {
        if (uri.getPort() >= 0) return uri.getPort();
        return "https".equalsIgnoreCase(uri.getScheme()) || "wss".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
    }
}
