package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.Internals.type;
import static dev.wakeline.reflect.Reflect.call;
import static dev.wakeline.reflect.Reflect.field;
import static dev.wakeline.reflect.Reflect.get;
import static dev.wakeline.reflect.Reflect.set;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/** Players' connections. Netty is no part of Bukkit's API and its version varies, so its handler is a proxy. */
final class Connections {

    /** Runs on the connection's own thread. */
    interface Filter {
        void arriving(Object packet);

        /** What to send in its place, or null for nothing. */
        Object leaving(Object packet);
    }

    private static final String GAME_HANDLER = "packet_handler";

    private final Field connection = field(type("EntityPlayer"), "playerConnection", Object.class);
    private final Field confirmed = field(type("PlayerConnection"), "checkMovement", boolean.class);
    private final Field network = field(type("PlayerConnection"), "networkManager", Object.class);
    private final Field channel = field(type("NetworkManager"), "channel", Object.class);
    private final Method send = type("PlayerConnection").getMethod("sendPacket", type("Packet"));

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

    Connections() throws ReflectiveOperationException {
        for (Class<?> type : handlerTypes) {
            for (Method method : type.getDeclaredMethods()) {
                String name = method.getName();
                String next =
                    type == handlerTypes[0] ? "fire" + Character.toUpperCase(name.charAt(0)) + name.substring(1) : name;
                onward.put(name, netty("ChannelHandlerContext").getMethod(next, rest(method.getParameterTypes())));
            }
        }
    }

    void send(Object player, Object packet) {
        call(send, get(connection, player), packet);
    }

    void confirmTeleport(Object player) {
        set(confirmed, get(connection, player), true);
    }

    /** Null for a player with no real connection, such as another plugin's NPC. */
    Hook hook(Object player, Filter filter) {
        Object found = player;
        for (Field step : new Field[] { connection, network, channel }) found = found == null ? null : get(step, found);
        Object handlers = found == null ? null : call(pipeline, found);
        if (handlers == null || call(handlerNamed, handlers, GAME_HANDLER) == null) return null;
        return new Hook((Executor) call(eventLoop, found), handlers, filter);
    }

    final class Hook {

        private final String name = "evenkeel-" + ++hooks;
        private final Executor thread;
        private final Object handlers;

        private Hook(Executor thread, Object handlers, Filter filter) {
            this.thread = thread;
            this.handlers = handlers;
            Object handler = Proxy.newProxyInstance(
                handlerTypes[0].getClassLoader(),
                handlerTypes,
                (proxy, method, arguments) -> handle(filter, method, arguments)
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

        void remove() {
            inOrder(() -> {
                if (call(handlerNamed, handlers, name) != null) call(remove, handlers, name);
            });
        }
    }

    private Object handle(Filter filter, Method method, Object[] arguments) {
        if (method.getDeclaringClass() == Object.class) return call(method, filter, arguments);
        String name = method.getName();
        if (name.equals("channelRead")) filter.arriving(arguments[1]);
        if (name.equals("write")) arguments[1] = filter.leaving(arguments[1]);
        if (name.equals("write") && arguments[1] == null) call(succeed, arguments[2]);
        else if (onward.containsKey(name)) call(onward.get(name), arguments[0], rest(arguments));
        return null;
    }

    private static <T> T[] rest(T[] all) {
        return Arrays.copyOfRange(all, 1, all.length);
    }

    private static Class<?> netty(String name) throws ClassNotFoundException {
        return Class.forName("io.netty.channel." + name);
    }
}
