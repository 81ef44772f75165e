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
import java.util.stream.Collectors;
import wakeline.agent.Simulation;

/**
 * Takes `CLASS.METHOD SEED [STORAGE TASKS ORDER]`, runs that method as a ride, and answers with its result. Plugins are loaded anew. On the
 * wall clock it runs the methods that its arguments name.
 */
public final class Main {

    private static final Random LASTING = new Random();
    private static final int THREADS = Thread.activeCount();
    private static int counter;

    public static void main(String[] arguments) throws Exception {
        for (String method : arguments) System.out.println("Result: " + call(method));
        if (arguments.length > 0) System.exit(0);
        while (true) {
            String[] order = Simulation.receive().split(" ");
            Simulation.beginRide(Long.parseLong(order[1]));
            Simulation.watchPlugin(name -> name.startsWith("plugin."));
            if (order.length > 2) Simulation.watchWork(faultsIn(order[2]), faultsIn(order[3]), Integer.parseInt(order[4]));
            String result = call(order[0]);
            Simulation.stopWatchingWork();
            if (order.length > 2) Simulation.send("{\"coverage\":" + Simulation.coverage("plugin.Main", "plugins/Plugin.jar") + "}");
            Simulation.send(result);
        }
    }

    /** Such as `,0,500,20,100`. */
    private static double[][] faultsIn(String text) {
        double[] numbers = Arrays.stream(text.split(",")).skip(1).mapToDouble(Double::parseDouble).toArray();
        double[][] faults = new double[numbers.length / 3][];
        Arrays.setAll(faults, index -> Arrays.copyOfRange(numbers, 3 * index, 3 * index + 3));
        return faults;
    }

    private static String call(String method) throws Exception {
        List<URL> jars = new ArrayList<>();
        for (File jar : new File("plugins").listFiles()) jars.add(jar.toURI().toURL());
        int dot = method.lastIndexOf('.');
        try {
            Class<?> type = new URLClassLoader(jars.toArray(new URL[0])).loadClass(method.substring(0, dot));
            return String.valueOf(type.getMethod(method.substring(dot + 1)).invoke(null));
        } catch (InvocationTargetException e) {
            return (Simulation.isRefusal("", e) ? "refusal: " : "") + e.getCause();
        }
    }

    public static Object unread() {
        List<String> messages = new ArrayList<>();
        for (Throwable thrown : Simulation.takeUnread()) messages.add(thrown.getMessage());
        return messages;
    }

    public static Object lastingRandom() {
        return LASTING.nextLong();
    }

    public static Object endThreads() throws Exception {
        int before = Thread.activeCount() - THREADS;
        return (
            before +
            " left, " +
            Simulation.endPluginThreads() +
            " would not end, " +
            (Thread.activeCount() - THREADS) +
            " left"
        );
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

    /** A ride straight after the plugin's start, then two from its checkpoint, and what keeps it from having one. */
    public static Object checkpoints() throws Exception {
        Simulation.addCheckpoint(new ArrayList<>(), type -> false);
        ClassLoader loader = new URLClassLoader(new URL[] { new File("plugins/Plugin.jar").toURI().toURL() }) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (name.endsWith("$NotInstalled")) throw new ClassNotFoundException(name);
                return super.findClass(name);
            }
        };
        Class<?> plugin = loader.loadClass("plugin.Running");
        plugin.getMethod("start").invoke(null);
        Simulation.comeToRest();
        List<Object> results = new ArrayList<>();
        if (Boolean.getBoolean("saves")) results.add(Simulation.addCheckpoint(new ArrayList<>(), type -> false));
        for (long pauseMs : Boolean.getBoolean("saves") ? new long[] { 1000, 700, 700 } : new long[] { 700 }) {
            results.add(plugin.getMethod("ride", long.class).invoke(null, pauseMs));
            Simulation.endPluginThreads();
            if (Boolean.getBoolean("saves")) Simulation.goBackTo(1);
        }
        for (String way : new String[] { "holdFile", "startThread" }) {
            plugin.getMethod(way).invoke(null);
            Simulation.comeToRest();
            results.add(Simulation.addCheckpoint(new ArrayList<>(), type -> false));
        }
        return results.stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    public static Object snapshot() throws Exception {
        World world = new World();
        world.lists.put("a", new ArrayList<>(Arrays.asList(1)));
        Simulation.addCheckpoint(Arrays.asList(world, Main.class), type -> type == Untouched.class);
        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < 100; i++) world.lists.computeIfAbsent("" + i, key -> new ArrayList<>()).add(i);
            world.lists.get("a").add(world.ids.incrementAndGet());
            world.heights[0] = ++counter;
            world.untouched.value++;
            Thread.sleep(5000);
            Simulation.goBackTo(0);
        }
        return world;
    }
}
