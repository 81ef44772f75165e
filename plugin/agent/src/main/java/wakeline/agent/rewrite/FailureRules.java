package wakeline.agent.rewrite;

import wakeline.agent.hooks.FailureHooks;

/** The edits that find the exceptions which are logged, printed or swallowed, on either clock. */
final class FailureRules {

    private static final String CONCURRENT = "java/util/concurrent/";
    private static final Hook TASK_FAILED = Hook.of(FailureHooks.class, "taskFailed", 0, 1);
    private static final Hook TASK_READ = Hook.of(FailureHooks.class, "taskRead", 0);

    private FailureRules() {}

    static void addTo(Rules rules) {
        rules.atStartOf(
            "java/lang/Throwable.printStackTrace(Ljava/io/PrintStream;)V",
            Hook.of(FailureHooks.class, "printing", 0, 1)
        );
        String log4j = "org/apache/logging/log4j/";
        rules
            .endingIn(log4j + "spi/AbstractLogger")
            .atStart(log4j + "spi/AbstractLogger.logMessageSafely", Hook.of(FailureHooks.class, "logging", 2, 4, 5));
        // The same in the Log4j of servers before 1.12.
        String oldLog = String.format(
            "*.log(L%1$sMarker;Ljava/lang/String;L%1$sLevel;L%1$smessage/Message;Ljava/lang/Throwable;)V",
            log4j
        );
        rules.endingIn(log4j + "core/Logger").atStart(oldLog, Hook.of(FailureHooks.class, "logging", 3, 4, 5));

        for (String name : new String[] {
            "FutureTask.setException",
            "ForkJoinTask.trySetThrown",
            "ForkJoinTask.recordExceptionalCompletion",
        }) {
            rules.atStartOf(CONCURRENT + name, TASK_FAILED);
        }
        for (String name : new String[] {
            "FutureTask.report",
            "FutureTask.exceptionNow",
            "ForkJoinTask.getException",
            "ForkJoinTask.getThrowableException",
        }) {
            rules.atStartOf(CONCURRENT + name, TASK_READ);
        }

        String future = CONCURRENT + "CompletableFuture";
        Hook handedOn = Hook.of(FailureHooks.class, "handedOn");
        rules
            .jdk(future)
            .atStart(
                future + ".encodeThrowable(Ljava/lang/Throwable;)L" + future + "$AltResult;",
                Hook.of(FailureHooks.class, "taskFailed", 0, 0)
            )
            .atStart(future + ".reportGet", Hook.of(FailureHooks.class, "resultRead", 0))
            .atStart(future + ".reportJoin", Hook.of(FailureHooks.class, "resultRead", 0))
            .atReturn(future + ".exceptionNow", handedOn)
            // A handler's last argument is the exception.
            .beforeCall("java/util/function/Function.apply", handedOn)
            .beforeCall("java/util/function/BiFunction.apply", handedOn)
            .beforeCall("java/util/function/BiConsumer.accept", handedOn);
    }
}
