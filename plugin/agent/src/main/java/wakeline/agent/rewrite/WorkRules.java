package wakeline.agent.rewrite;

import wakeline.agent.hooks.WorkHooks;

/** The edits that find plugins' background tasks and storage calls. */
final class WorkRules {

    private static final String PATH = "Ljava/nio/file/Path;";

    private WorkRules() {}

    static void addTo(Rules rules) {
        addTasks(rules);
        addDatabases(rules.besideDrivers);
        addFiles(rules);
        // Players leave under the monitor of its list, so a slow save at a quit would shut the next player out of turn.
        rules.endingIn("/ServerConnection").guardMonitors();
        rules.endingIn("/ServerConnectionListener").guardMonitors();
    }

    private static void addTasks(Rules rules) {
        Hook taking = Hook.of(WorkHooks.class, "takingTask");
        String pool = "java/util/concurrent/ThreadPoolExecutor";
        rules.jdk(pool).afterCall(pool + ".beforeExecute", taking);
        rules.jdk("java/util/TimerThread").beforeCall("java/util/TimerTask.run", taking);
        rules.atStartOf("java/util/concurrent/ForkJoinTask.doExec", Hook.of(WorkHooks.class, "takingForkedTask"));
    }

    private static void addDatabases(Edits edits) {
        Hook updating = Hook.of(WorkHooks.class, "updating");
        for (String kind : new String[] { "", "Prepared", "Callable" }) {
            String execute = "java/sql/" + kind + "Statement.execute";
            edits.beforeCall(execute, Hook.of(WorkHooks.class, "executing"));
            edits.beforeCall(execute + "Query", Hook.of(WorkHooks.class, "querying"));
            for (String name : new String[] { "Update", "LargeUpdate", "Batch", "LargeBatch" })
                edits.beforeCall(execute + name, updating);
        }
        edits.beforeCall("java/sql/Connection.commit", updating);
    }

    // Every other way to open a file leads to just one of these.
    private static void addFiles(Rules rules) {
        rules.atStartOf("java/io/FileInputStream.<init>(Ljava/io/File;)V", hook("reading", 1));
        rules.atStartOf("java/io/FileOutputStream.<init>(Ljava/io/File;Z)V", hook("writing", 1));
        rules.atStartOf("java/io/RandomAccessFile.<init>(Ljava/io/File;Ljava/lang/String;)V", hook("opening", 1, 2));
        rules.atStartOf("java/io/File.renameTo", hook("moving", 0));
        rules.atStartOf("java/io/File.delete", hook("deleting", 0));
        String opened = "(" + PATH + "Ljava/util/Set;[Ljava/nio/file/attribute/FileAttribute;)Ljava/nio/channels/";
        rules.atStartOf("java/nio/channels/FileChannel.open" + opened + "FileChannel;", hook("opening", 0, 1));
        String files = "java/nio/file/Files.";
        rules.atStartOf(files + "newByteChannel" + opened + "SeekableByteChannel;", hook("opening", 0, 1));
        rules.atStartOf(files + "newOutputStream", hook("writing", 0));
        rules.atStartOf(files + "copy(" + PATH + PATH + "[Ljava/nio/file/CopyOption;)" + PATH, hook("writing", 1));
        rules.atStartOf(files + "move", hook("moving", 0));
        rules.atStartOf(files + "delete", hook("deleting", 0));
        rules.atStartOf(files + "deleteIfExists", hook("deleting", 0));
    }

    private static Hook hook(String name, int... slots) {
        return Hook.of(WorkHooks.class, name, slots);
    }
}
