package plugin;

import com.sun.net.httpserver.HttpServer;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollEventLoopGroup;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import okhttp3.OkHttpClient;
import okhttp3.Request;

/** Ways out of the JVM, to the test's mock, and ways in. The mock answers "pong". */
public final class Calls {

    private static final int PORT = Integer.getInteger("port");
    private static final String NOWHERE = "updates.invalid";

    public static Object url() throws Exception {
        return firstLine(new URL("http://127.0.0.1:" + PORT + "/url").openStream());
    }

    public static Object urlByName() throws Exception {
        return firstLine(new URL("https://" + NOWHERE + "/").openStream());
    }

    public static Object fromMavenCentral() throws Exception {
        return firstLine(new URL("https://repo1.maven.org/maven2/a/b.jar").openStream());
    }

    public static Object okHttp() throws Exception {
        return okHttp("http://localhost:" + PORT + "/okhttp");
    }

    public static Object okHttpByName() throws Exception {
        return okHttp("https://" + NOWHERE + ":8443/");
    }

    public static Object netty() throws Exception {
        return netty("127.0.0.1", PORT);
    }

    public static Object nettyByName() throws Exception {
        return netty(NOWHERE, 6379);
    }

    public static Object lookUp() throws Exception {
        return InetAddress.getByName("name.invalid");
    }

    public static Object datagram() throws Exception {
        try (DatagramSocket socket = new DatagramSocket()) {
            socket.send(new DatagramPacket(new byte[1], 1, InetAddress.getLoopbackAddress(), PORT));
            return "sent";
        }
    }

    public static Object program() throws Exception {
        return Runtime.getRuntime()
            .exec(new String[] { "/bin/echo", "ahoy" })
            .waitFor();
    }

    /** The mock has this port, so a real bind would fail. */
    public static Object listens() throws Exception {
        ServerSocket port = new ServerSocket(PORT, 1, InetAddress.getLoopbackAddress());
        HttpServer web = HttpServer.create(new InetSocketAddress("127.0.0.1", PORT), 0);
        web.start();
        CompletableFuture<String> accepted = new CompletableFuture<>();
        new Thread(() -> {
            try {
                accepted.complete("called by " + port.accept());
            } catch (Exception e) {
                accepted.complete(e.getMessage());
            }
        }).start();
        Thread.sleep(200);
        boolean hasPort = port.getLocalPort() == PORT;
        port.close();
        web.stop(0);
        return hasPort + " " + accepted.get();
    }

    /** A subscription: the other end has nothing to say, and the ride must go on. */
    public static Object subscribes() throws Exception {
        try (Socket socket = new Socket("127.0.0.1", PORT)) {
            socket.getOutputStream().write("GET /subscribe HTTP/1.1\r\nHost: a\r\n\r\n".getBytes());
            InputStream in = socket.getInputStream();
            StringBuffer heard = new StringBuffer();
            new Thread(() -> {
                try {
                    for (int next = in.read(); next >= 0; next = in.read()) heard.append((char) next);
                } catch (SocketException closed) {
                    heard.append('.');
                } catch (Exception e) {
                    throw new IllegalStateException(e);
                }
            }).start();
            Thread.sleep(2000);
            return heard.toString().endsWith("pong");
        }
    }

    /** The mock takes 300 ms over this. */
    public static Object slowCallMs() throws Exception {
        long start = System.nanoTime();
        okHttp("http://127.0.0.1:" + PORT + "/slow");
        return (System.nanoTime() - start) / 1_000_000;
    }

    private static String okHttp(String url) throws Exception {
        return new OkHttpClient().newCall(new Request.Builder().url(url).build()).execute().body().string();
    }

    private static String netty(String host, int port) throws Exception {
        boolean isNative = Epoll.isAvailable();
        EventLoopGroup group = isNative ? new EpollEventLoopGroup(1) : new NioEventLoopGroup(1);
        CompletableFuture<String> answer = new CompletableFuture<>();
        try {
            new Bootstrap()
                .group(group)
                .channel(isNative ? EpollSocketChannel.class : NioSocketChannel.class)
                .handler(
                    new SimpleChannelInboundHandler<ByteBuf>() {
                        @Override
                        protected void channelRead0(ChannelHandlerContext context, ByteBuf data) {
                            if (data.toString(StandardCharsets.UTF_8).endsWith("pong")) answer.complete("pong");
                        }
                    }
                )
                .connect(host, port)
                .sync()
                .channel()
                .writeAndFlush(Unpooled.copiedBuffer("GET /netty HTTP/1.1\r\nHost: a\r\n\r\n".getBytes()));
            return answer.get(60, TimeUnit.SECONDS);
        } finally {
            group.shutdownGracefully(0, 0, TimeUnit.SECONDS).sync();
        }
    }

    private static String firstLine(InputStream in) throws Exception {
        return new BufferedReader(new InputStreamReader(in)).readLine();
    }
}
