package wakeline.agent.rewrite;

import wakeline.agent.hooks.ListenHooks;
import wakeline.agent.hooks.SealHooks;
import wakeline.agent.seal.Libraries;

/** The edits that close the ways out of the JVM and into it, on either clock. They are below every library's reach. */
final class SealRules {

    private static final String ADDRESS_AND_PORT = "Ljava/net/InetAddress;I";

    private SealRules() {}

    static void addTo(Rules rules) {
        addLookUps(rules);
        addConnections(rules);
        addListeners(rules);
        addLibraries(rules);
        rules
            .endingIn("/YggdrasilGameProfileRepository")
            .replace("java/lang/Thread.sleep(J)V", Hook.of(SealHooks.class, "pauseBeforeRetry"));
        rules.atStartOf("java/lang/ProcessBuilder.start", Hook.of(SealHooks.class, "startingProgram", 0));
    }

    private static void addLookUps(Rules rules) {
        rules
            .jdk("java/net/InetAddress")
            .atStart("java/net/InetAddress.getAllByName0", Hook.of(SealHooks.class, "lookingUp", 0))
            .replace("java/net/InetAddressImpl.getLocalHostName", Hook.of(SealHooks.class, "ownName"))
            .replace("java/net/InetAddressImpl.getHostByAddr", Hook.of(SealHooks.class, "nameOf"))
            .replace("java/net/InetAddressImpl.isReachable", Hook.of(SealHooks.class, "answersPing"));
        // A look-up is not told which port it is for. Clients name both just before, in one of these ways.
        rules.atStartOf(
            "java/net/InetSocketAddress.<init>(Ljava/lang/String;I)V",
            Hook.of(SealHooks.class, "aimingAt", 1, 2)
        );
        rules.atStartOf("java/net/InetSocketAddress.createUnresolved", Hook.of(SealHooks.class, "aimingAt", 0, 1));
        rules.atStartOf("sun/net/spi/DefaultProxySelector.select", Hook.of(SealHooks.class, "aimingAtUri", 1));
    }

    private static void addConnections(Rules rules) {
        Hook toAddress = Hook.of(SealHooks.class, "connectingTo", 1);
        rules.atStartOf("java/net/Socket.connect(Ljava/net/SocketAddress;I)V", toAddress);
        rules.atStartOf("sun/nio/ch/WindowsAsynchronousSocketChannelImpl.implConnect", toAddress);
        rules.atStartOf(
            "sun/nio/ch/Net.connect(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;" + ADDRESS_AND_PORT + ")I",
            Hook.of(SealHooks.class, "connecting", 2, 3)
        );
        rules.atStartOf("sun/nio/ch/UnixDomainSockets.connect", Hook.of(SealHooks.class, "sendingTo", 1));
        rules.atStartOf(
            "sun/nio/ch/DatagramChannelImpl.send(Ljava/nio/ByteBuffer;Ljava/net/SocketAddress;)I",
            Hook.of(SealHooks.class, "sendingTo", 2)
        );
        rules.atStartOf("java/net/DatagramSocket.send", Hook.of(SealHooks.class, "sendingPacket", 1));
        rules
            .endingIn("/util/internal/NativeLibraryLoader")
            .atStart("*.load(Ljava/lang/String;Ljava/lang/ClassLoader;)V", Hook.of(SealHooks.class, "nettyLoading", 0));
    }

    private static void addListeners(Rules rules) {
        Hook binding = Hook.of(ListenHooks.class, "binding", 1, 0);
        rules.atStartOf("sun/nio/ch/ServerSocketChannelImpl.bind", binding);
        rules.atStartOf("sun/nio/ch/DatagramChannelImpl.bind", binding);
        rules.atStartOf("java/net/DatagramSocket.bind", binding);
        String accept = "sun/nio/ch/ServerSocketChannelImpl.accept()Ljava/nio/channels/SocketChannel;";
        rules.atStartOf(accept, Hook.of(ListenHooks.class, "channelAccepting", 0));
        rules.atReturnOf(accept, Hook.of(ListenHooks.class, "channelAccepted", 0));
        rules.atStartOf("java/net/ServerSocket.implAccept", Hook.of(ListenHooks.class, "accepting", 0));
        rules.atStartOf("java/net/DatagramSocket.receive", Hook.of(ListenHooks.class, "receiving", 0));
        rules.atStartOf(
            "sun/nio/ch/AsynchronousServerSocketChannelImpl.bind",
            Hook.of(SealHooks.class, "sendingTo", 1)
        );
    }

    private static void addLibraries(Rules rules) {
        rules
            .endingIn("org/eclipse/aether/repository/LocalRepository")
            .atStart("*.<init>(Ljava/lang/String;)V", Hook.of(Libraries.class, "localRepository", 1));
        rules
            .endingIn("org/eclipse/aether/repository/RemoteRepository$Builder")
            .atStart(
                "*.<init>(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V",
                Hook.of(Libraries.class, "remoteRepository", 3)
            );
        rules.atReturnOf("java/net/URL.openConnection", Hook.of(Libraries.class, "throughMirror", 0));
    }
}
