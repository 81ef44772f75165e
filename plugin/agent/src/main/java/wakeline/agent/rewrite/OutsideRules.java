package wakeline.agent.rewrite;

import java.nio.file.WatchEvent;
import java.nio.file.WatchService;
import java.nio.file.Watchable;
import wakeline.agent.hooks.ChanceHooks;
import wakeline.agent.hooks.MachineHooks;
import wakeline.agent.hooks.SocketHooks;
import wakeline.agent.sql.SqliteHooks;

/** The edits that bring what lies outside the JVM into the simulation: sockets, the machine, and SQLite's native code. */
final class OutsideRules {

    private static final String PROVIDER = "java/nio/channels/spi/SelectorProvider.provider";

    private OutsideRules() {}

    static void addTo(Rules rules) {
        addSockets(rules);
        for (Edits edits : rules.applications) addMachine(edits);
        addSqlite(rules);
    }

    private static void addSockets(Rules rules) {
        Hook provider = Hook.of(SocketHooks.class, "selectorProvider");
        for (Edits edits : rules.applications) edits.replace(PROVIDER, provider);
        rules.jdk("java/nio/channels/Selector").replace(PROVIDER, provider);
        rules.jdk("java/nio/channels/ServerSocketChannel").replace(PROVIDER, provider);
        rules.atReturnOf("java/net/Socket.getInputStream", Hook.of(SocketHooks.class, "input", 0));
        rules.atReturnOf("java/net/Socket.getOutputStream", Hook.of(SocketHooks.class, "output", 0));
        rules.atStartOf("sun/nio/ch/SocketChannelImpl.connect", Hook.of(SocketHooks.class, "sending", 0));
        rules.atStartOf("sun/nio/ch/SocketChannelImpl.write", Hook.of(SocketHooks.class, "sending", 0));
    }

    private static void addMachine(Edits edits) {
        for (String name : new String[] { "freeMemory", "totalMemory", "maxMemory" }) {
            edits.replace("java/lang/Runtime." + name, Hook.of(MachineHooks.class, name));
        }
        String beans = "java/lang/management/";
        edits
            .replace(beans + "MemoryMXBean.getHeapMemoryUsage", Hook.of(MachineHooks.class, "memoryUsage"))
            .replace(beans + "MemoryMXBean.getNonHeapMemoryUsage", Hook.of(MachineHooks.class, "memoryUsage"))
            .replace(beans + "RuntimeMXBean.getStartTime", Hook.of(MachineHooks.class, "startTime"))
            .replace(beans + "RuntimeMXBean.getUptime", Hook.of(MachineHooks.class, "uptime"));
        for (String name : new String[] { "getFreePhysicalMemorySize", "getFreeMemorySize" }) {
            edits.replace(
                "com/sun/management/OperatingSystemMXBean." + name,
                Hook.of(MachineHooks.class, "freeOnMachine")
            );
        }

        edits.replace("java/nio/file/FileSystem.newWatchService", Hook.of(MachineHooks.class, "newWatchService"));
        for (Hook hook : new Hook[] {
            Hook.overload(MachineHooks.class, "register", Watchable.class, WatchService.class, WatchEvent.Kind[].class),
            Hook.overload(
                MachineHooks.class,
                "register",
                Watchable.class,
                WatchService.class,
                WatchEvent.Kind[].class,
                WatchEvent.Modifier[].class
            ),
        }) {
            String method = ".register" + hook.descriptor.replace("Ljava/nio/file/Watchable;", "");
            edits.replace("java/nio/file/Path" + method, hook).replace("java/nio/file/Watchable" + method, hook);
        }
    }

    private static void addSqlite(Rules rules) {
        // The class of a connection, in the versions of the driver.
        for (String name : new String[] {
            "/sqlite/Conn",
            "/sqlite/SQLiteConnection",
            "/sqlite/jdbc4/JDBC4Connection",
        }) {
            Edits edits = rules.endingIn(name);
            Hook opened = Hook.of(SqliteHooks.class, "opened", 0, 1, 2, 3);
            edits.atReturn("*.<init>(Ljava/lang/String;Ljava/lang/String;Ljava/util/Properties;)V", opened);
            edits.atReturn("*.setBusyTimeout(I)V", Hook.of(SqliteHooks.class, "setTimeout", 0, 1));
        }
        Edits statement = rules.endingIn("/sqlite/jdbc3/JDBC3Statement");
        for (String method : new String[] { "execute", "executeQuery", "executeUpdate", "executeLargeUpdate" }) {
            for (String result : new String[] { "Z", "I", "J", "Ljava/sql/ResultSet;" }) {
                statement.atReturn(
                    "*." + method + "(Ljava/lang/String;)" + result,
                    Hook.of(SqliteHooks.class, "ran", 0, 1)
                );
            }
        }
        for (String name : new String[] { "/sqlite/DB", "/sqlite/core/DB" }) {
            rules
                .endingIn(name)
                .beforeCall("*.step(J)I", Hook.of(SqliteHooks.class, "stepping"))
                .afterCall("*.step(J)I", Hook.of(SqliteHooks.class, "stepped"));
        }
        for (String name : new String[] { "/sqlite/Function", "/sqlite/Collation" }) {
            for (String flags : new String[] { "", "I", "II" }) {
                rules
                    .endingIn(name)
                    .atStart(
                        "*.create(Ljava/sql/Connection;Ljava/lang/String;Lorg" + name + ";" + flags + ")V",
                        Hook.of(SqliteHooks.class, "extending")
                    );
            }
        }
        // It names a file for the native library, which each class loader needs its own copy of.
        rules
            .endingIn("/sqlite/SQLiteJDBCLoader")
            .replace("java/util/UUID.randomUUID", Hook.of(ChanceHooks.class, "unrepeatedUuid"));
    }
}
