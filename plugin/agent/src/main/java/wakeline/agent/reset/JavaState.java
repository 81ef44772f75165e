package wakeline.agent.reset;

import java.io.InputStream;
import java.io.PrintStream;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import wakeline.agent.given.PluginClasses;
import wakeline.agent.time.ManagedThread;
import wakeline.agent.time.Threads;

/** What a plugin can change in Java itself, as it was at one moment. */
public final class JavaState {

    /** These keep defaults, or the numbers in the names of threads, in static fields. Some are only in some versions. */
    private static final String[] STATICS = {
        "java.net.Authenticator",
        "java.net.CookieHandler",
        "java.net.HttpURLConnection",
        "java.net.ProxySelector",
        "java.net.ResponseCache",
        "java.lang.ApplicationShutdownHooks",
        "java.lang.Thread$ThreadNumbering",
        "java.util.Timer",
        "java.util.concurrent.Executors$DefaultThreadFactory",
    };

    private final Snapshot statics;
    private final Properties properties = new Properties();
    private final Locale locale = Locale.getDefault();
    private final Locale displayLocale = Locale.getDefault(Locale.Category.DISPLAY);
    private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
    private final TimeZone timeZone = TimeZone.getDefault();
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private final InputStream in = System.in;
    private final Thread.UncaughtExceptionHandler onUncaught = Thread.getDefaultUncaughtExceptionHandler();
    private final List<Provider> providers = Arrays.asList(Security.getProviders());
    private final List<Object> drivers = new ArrayList<>(drivers());
    public final ThreadState threads = new ThreadState();

    public JavaState() {
        List<Object> roots = new ArrayList<>();
        for (String name : STATICS) {
            try {
                roots.add(Class.forName(name));
            } catch (ClassNotFoundException inThisVersion) {
                continue;
            }
        }
        statics = new Snapshot(roots, type -> false);
        properties.putAll(System.getProperties());
    }

    public void restore() {
        statics.restore();
        System.getProperties().keySet().retainAll(properties.keySet());
        System.getProperties().putAll(properties);
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, displayLocale);
        Locale.setDefault(Locale.Category.FORMAT, formatLocale);
        TimeZone.setDefault(timeZone);
        System.setOut(out);
        System.setErr(err);
        System.setIn(in);
        Thread.setDefaultUncaughtExceptionHandler(onUncaught);
        for (Provider each : Security.getProviders())
            if (!providers.contains(each)) Security.removeProvider(each.getName());
        for (ManagedThread each : Threads.all()) threads.restore(each.thread);
        // The server's own drivers register only once.
        drivers().removeIf(each -> PluginClasses.has(Insides.read(each, each.getClass(), "driver").getClass()));
        for (Object each : drivers) if (!drivers().contains(each)) drivers().add(each);
    }

    // DriverManager shows a caller only the drivers that it could load itself.
    @SuppressWarnings("unchecked")
    private static Collection<Object> drivers() {
        try {
            Class<?> manager = Class.forName("java.sql.DriverManager", true, ClassLoader.getSystemClassLoader());
            return (Collection<Object>) Insides.read(null, manager, "registeredDrivers");
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
