package dev.wakeline.evenkeel;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;

/** Runs every suite, and prints a line for each case: its suite, its title and, if it failed, why. */
public final class CoreTest {

    public static void main(String[] arguments) {
        runAll();
    }

    /** For Maven, which takes any public method named test... for a test. */
    public void testEverySuite() {
        Suite.equal(0, runAll());
    }

    private static int runAll() {
        int failures = 0;
        for (Suite suite : Arrays.asList(
            new SettingsSuite(),
            new CommandsSuite(),
            new ClassicSuite(),
            new CatchUpSuite(),
            new HandOffSuite(),
            new CornersSuite(),
            new RecordSuite()
        )) {
            for (Map.Entry<String, Suite.Case> each : suite.cases.entrySet()) {
                String failure = failureOf(each.getValue());
                if (!failure.isEmpty()) failures++;
                System.out.println(suite.getClass().getSimpleName() + "\t" + each.getKey() + "\t" + failure);
            }
        }
        return failures;
    }

    private static String failureOf(Suite.Case body) {
        try {
            body.run();
            return "";
        } catch (Exception | AssertionError error) {
            StringWriter trace = new StringWriter();
            error.printStackTrace(new PrintWriter(trace));
            return trace.toString().replace("\t", "  ").replaceAll("\\R", "\t");
        }
    }
}
