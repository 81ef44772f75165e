package wakeline.probe.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Filter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;

/** The settings of Java's loggers as they were before any ride. One that a ride made goes back to having none. */
public final class Loggers {

    private final Map<Logger, Settings> saved = new HashMap<>();

    private static final class Settings {

        Level level;
        Filter filter;
        List<Handler> handlers = Collections.emptyList();
        boolean usesParent = true;
    }

    public Loggers() {
        for (Logger logger : all()) {
            Settings settings = new Settings();
            settings.level = logger.getLevel();
            settings.filter = logger.getFilter();
            settings.handlers = Arrays.asList(logger.getHandlers());
            settings.usesParent = logger.getUseParentHandlers();
            saved.put(logger, settings);
        }
    }

    public static Object log4jRoot() {
        return Reflect.attempt(() ->
            Class.forName("org.apache.logging.log4j.LogManager").getMethod("getRootLogger").invoke(null)
        );
    }

    public void restore() {
        for (Logger logger : all()) {
            Settings settings = saved.getOrDefault(logger, new Settings());
            logger.setLevel(settings.level);
            logger.setFilter(settings.filter);
            logger.setUseParentHandlers(settings.usesParent);
            for (Handler each : logger.getHandlers()) logger.removeHandler(each);
            settings.handlers.forEach(logger::addHandler);
        }
    }

    private static List<Logger> all() {
        LogManager manager = LogManager.getLogManager();
        List<Logger> loggers = new ArrayList<>();
        for (String name : Collections.list(manager.getLoggerNames())) loggers.add(manager.getLogger(name));
        loggers.removeIf(logger -> logger == null);
        return loggers;
    }
}
