package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.Reflect.call;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/** Hooks on connections. Netty is no part of Bukkit's API and its version varies, so its handler is a proxy. */
final class Pipelines {

    /** Runs on the connection's own thread. */
    interface Filter {
        /** False to keep it, for {@link Hook#pass} or for good. */
        boolean arriving(Object packet);

        /** What to send in its place, or null for nothing. */
        Object leaving(Object packet);
    }

    private static final String GAME_HANDLER = "packet_handler";

    private final Class<?>[] handlerTypes = { netty("ChannelInboundHandler"), netty("ChannelOutboundHandler") };
    private final Method pipeline = netty("Channel").getMethod("pipeline");
    private final Method eventLoop = netty("Channel").getMethod("eventLoop");
    private final Method handlerNamed = netty("ChannelPipeline").getMethod("get", String.class);
    private final Method addBefore = netty("ChannelPipeline").getMethod(
        "addBefore",
        String.class,
        String.class,
        netty("ChannelHandler")
    );
    private final Method remove = netty("ChannelPipeline").getMethod("remove", String.class);
    private final Method succeed = netty("ChannelPromise").getMethod("trySuccess");
    /** For each of a handler's methods, the context's method that passes the event on. */
    private final Map<String, Method> onward = new HashMap<>();
    private long hooks;

    Pipelines() throws ReflectiveOperationException {
        for (Class<?> type : handlerTypes) {
            for (Method method : type.getDeclaredMethods()) {
                String name = method.getName();
                String next =
                    type == handlerTypes[0] ? "fire" + Character.toUpperCase(name.charAt(0)) + name.substring(1) : name;
                onward.put(name, netty("ChannelHandlerContext").getMethod(next, rest(method.getParameterTypes())));
            }
        }
    }

    /** Null for a channel that is not a player's real connection. */
    Hook hook(Object channel, Filter filter) {
        Object handlers = channel == null ? null : call(pipeline, channel);
        if (handlers == null || call(handlerNamed, handlers, GAME_HANDLER) == null) return null;
        return new Hook((Executor) call(eventLoop, channel), handlers, filter);
    }

    final class Hook {

        private final String name = "evenkeel-" + ++hooks;
        private final Executor thread;
        private final Object handlers;
        private final Filter filter;
        private Object context;

        private Hook(Executor thread, Object handlers, Filter filter) {
            this.thread = thread;
            this.handlers = handlers;
            this.filter = filter;
            Object handler = Proxy.newProxyInstance(
                handlerTypes[0].getClassLoader(),
                handlerTypes,
                (proxy, method, arguments) -> handle(method, arguments)
            );
            inOrder(() -> {
                if (call(handlerNamed, handlers, GAME_HANDLER) != null) call(
                    addBefore,
                    handlers,
                    GAME_HANDLER,
                    name,
                    handler
                );
            });
        }

        /** Runs after the packets that the server has sent so far, and before any that it sends later. */
        void inOrder(Runnable action) {
            try {
                thread.execute(action);
            } catch (RejectedExecutionException closing) {
                // The server is shutting down, and the connection goes with it.
            }
        }

        /** On the connection's thread: hands the game a packet that the filter has kept. */
        void pass(Object packet) {
            call(onward.get("channelRead"), context, packet);
        }

        void remove() {
            inOrder(() -> {
                if (call(handlerNamed, handlers, name) != null) call(remove, handlers, name);
            });
        }

        private Object handle(Method method, Object[] arguments) {
            if (method.getDeclaringClass() == Object.class) return call(method, filter, arguments);
            String event = method.getName();
            context = arguments[0];
            if (event.equals("channelRead") && !filter.arriving(arguments[1])) return null;
            if (event.equals("write")) arguments[1] = filter.leaving(arguments[1]);
            if (event.equals("write") && arguments[1] == null) call(succeed, arguments[2]);
            else if (onward.containsKey(event)) call(onward.get(event), context, rest(arguments));
            return null;
        }
    }

    private static <T> T[] rest(T[] all) {
        return Arrays.copyOfRange(all, 1, all.length);
    }

    private static Class<?> netty(String name) throws ClassNotFoundException {
        return Class.forName("io.netty.channel." + name);
    }
}
