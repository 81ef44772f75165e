package wakeline.agent.rewrite;

import wakeline.agent.hooks.CheckpointHooks;
import wakeline.agent.hooks.EventHooks;
import wakeline.agent.hooks.ThreadHooks;

/** The edits that let plugins be put back as they were, with their classes still loaded. */
final class CheckpointRules {

    private CheckpointRules() {}

    static void addTo(Rules rules) {
        rules.atStartOf(
            "java/util/concurrent/ThreadPoolExecutor.runWorker",
            Hook.of(ThreadHooks.class, "workingFor", 0)
        );
        rules.plugin.afterCall(
            "java/lang/Class.forName(Ljava/lang/String;)Ljava/lang/Class;",
            Hook.of(CheckpointHooks.class, "found")
        );
        String field = "java/lang/reflect/Field.";
        rules.atReturnOf(field + "getModifiers", Hook.of(CheckpointHooks.class, "modifiers", 0));
        rules.atStartOf(field + "getFieldAccessor", Hook.of(CheckpointHooks.class, "accessing", 0));
        rules.atStartOf(field + "getOverrideFieldAccessor", Hook.of(CheckpointHooks.class, "accessing", 0));
        rules
            .jdk("java/net/URLClassLoader")
            .replace("*.closeLoaders()Ljava/util/List;", Hook.of(CheckpointHooks.class, "closeClassPath"));
        rules
            .endingIn("PluginClassLoader")
            .replace("java/util/jar/JarFile.close", Hook.of(CheckpointHooks.class, "closeJar"));
        rules
            .endingIn("org/bukkit/event/HandlerList")
            .atReturn("*.<init>()V", Hook.of(EventHooks.class, "madeList", 0));
    }
}
