package dev.wakeline.evenkeel.bukkit;

import static dev.wakeline.evenkeel.bukkit.PaperInternals.game;
import static dev.wakeline.evenkeel.bukkit.Reflect.call;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.concurrent.Executor;
import org.bukkit.Bukkit;

/** Where packets wait for the main thread: among its tasks, or from 1.21.9 on in a queue of their own. */
final class PacketQueue {

    private final Object server = Bukkit.getServer().getClass().getMethod("getServer").invoke(Bukkit.getServer());
    private final Class<?> packet = game("network.protocol.Packet");
    /** Both are null where packets wait among the tasks. */
    private final Object processor;
    private final Method schedule;

    PacketQueue() throws ReflectiveOperationException {
        processor = Arrays.stream(server.getClass().getMethods())
            .filter(method -> method.getName().equals("packetProcessor"))
            .findAny()
            .map(method -> call(method, server))
            .orElse(null);
        schedule =
            processor == null
                ? null
                : processor.getClass().getMethod("scheduleIfPossible", game("network.PacketListener"), packet);
    }

    /** Runs `action` on the main thread, straight after the packets that the game has been given for `listener`. */
    void add(Object listener, Runnable action) {
        if (processor == null) ((Executor) server).execute(action);
        else call(schedule, processor, listener, asPacket(action));
    }

    private Object asPacket(Runnable action) {
        return Proxy.newProxyInstance(
            packet.getClassLoader(),
            new Class<?>[] { packet },
            (proxy, method, arguments) -> {
                if (method.getDeclaringClass() == Object.class) return call(method, action, arguments);
                if (method.getName().equals("handle")) action.run();
                return method.getReturnType() == boolean.class ? Boolean.FALSE : null;
            }
        );
    }
}
