package server;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.SelectorProvider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import wakeline.agent.Simulation;

/** Takes `CLASS METHOD SEED`, runs that method as a ride, and answers with its result. Plugins are loaded anew. */
public final class Main {

    private static final Random LASTING = new Random();
    private static int counter;

    public static void main(String[] arguments) throws Exception {
        URL[] jar = { new File("plugins/Plugin.jar").toURI().toURL() };
        while (true) {
            String[] order = Simulation.receive().split(" ");
            Simulation.beginRide(Long.parseLong(order[2]));
            Simulation.watchPlugin(name -> name.startsWith("plugin."));
            try (URLClassLoader loader = new URLClassLoader(jar)) {
                Simulation.send(String.valueOf(loader.loadClass(order[0]).getMethod(order[1]).invoke(null)));
            } catch (InvocationTargetException e) {
                Simulation.send(e.getCause().toString());
            }
        }
    }

    public static Object lastingRandom() {
        return LASTING.nextLong();
    }

    public static Object pluginThread() {
        return Simulation.pluginThread();
    }

    public static Object waitedMs() {
        return Simulation.pluginMs(false)[0];
    }

    public static Object callOut() throws IOException {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress("127.0.0.1", Integer.getInteger("port")));
            return "connected";
        }
    }

    public static Object exit() {
        new Thread(() -> System.out.println("Last wörds")).start();
        System.exit(7);
        return null;
    }

    /** Answers each read 30 ms later, in upper case, as Netty would: through a selector. */
    public static Object echo() throws Exception {
        Selector selector = SelectorProvider.provider().openSelector();
        ServerSocketChannel port = SelectorProvider.provider().openServerSocketChannel();
        port.socket().bind(new InetSocketAddress("127.0.0.1", 25565));
        port.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
        selector.select();
        SocketChannel player = port.accept();
        player.configureBlocking(false).register(selector, SelectionKey.OP_READ);
        byte[] bytes = new byte[100];
        for (int length = 0; length >= 0; length = player.read(ByteBuffer.wrap(bytes))) {
            if (length > 0) {
                Thread.sleep(30);
                player.write(ByteBuffer.wrap(new String(bytes, 0, length).toUpperCase().getBytes()));
            }
            selector.select();
        }
        return player.socket().getRemoteSocketAddress() + " left at " + Simulation.now();
    }

    private static final class World {

        final Map<String, List<Integer>> lists = new HashMap<>();
        final AtomicInteger ids = new AtomicInteger();
        final int[] heights = { 1, 2 };
        final Untouched untouched = new Untouched();
        long nextTickAt = System.nanoTime() + 50_000_000;

        @Override
        public String toString() {
            long dueMs = (nextTickAt - System.nanoTime()) / 1_000_000;
            return Arrays.asList(lists, ids, Arrays.toString(heights), counter, dueMs, untouched.value).toString();
        }
    }

    private static final class Untouched {

        int value;
    }

    public static Object snapshot() throws InterruptedException {
        World world = new World();
        world.lists.put("a", new ArrayList<>(Arrays.asList(1)));
        Runnable restore = Simulation.snapshot(Arrays.asList(world, Main.class), type -> type == Untouched.class);
        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < 100; i++) world.lists.computeIfAbsent("" + i, key -> new ArrayList<>()).add(i);
            world.lists.get("a").add(world.ids.incrementAndGet());
            world.heights[0] = ++counter;
            world.untouched.value++;
            Thread.sleep(5000);
            restore.run();
        }
        return world;
    }
}
