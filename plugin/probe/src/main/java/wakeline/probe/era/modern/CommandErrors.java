package wakeline.probe.era.modern;

import dev.wakeline.reflect.Reflect;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.function.BiConsumer;

/** Paper from 1.20.6 leaves players' commands to the game, which logs their exceptions to Log4j and not to Bukkit. */
final class CommandErrors {

    private static final String LOG4J = "org.apache.logging.log4j.";

    private CommandErrors() {}

    // The appender is a proxy, since the methods of its interface vary with Log4j's version.
    static void watch(BiConsumer<String, Throwable> listener) {
        Class<?> appender = Api.type(LOG4J + "core.Appender");
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) return method.invoke(listener, arguments);
            if (method.getName().equals("append")) hear(arguments[0], listener);
            if (method.getName().equals("getName")) return "WakelineProbe";
            if (method.getReturnType() == boolean.class) return !method.getName().equals("isStopped");
            return null;
        };
        Object root = Reflect.call(Api.method(Api.type(LOG4J + "LogManager"), "getRootLogger"), null);
        Object hook = Proxy.newProxyInstance(appender.getClassLoader(), new Class<?>[] { appender }, handler);
        Reflect.invoke(root, "addAppender", hook);
    }

    private static void hear(Object event, BiConsumer<String, Throwable> listener) {
        Throwable thrown = Reflect.invoke(event, "getThrown");
        if (thrown == null) return;
        String message = Reflect.invoke(Reflect.invoke(event, "getMessage"), "getFormattedMessage");
        if (message != null && message.startsWith("Command exception")) listener.accept(message, thrown);
    }
}
