package dev.wakeline.evenkeel;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** A few cases and their assertions. No library, so that the tests run with a JDK alone. */
abstract class Suite {

    interface Case {
        void run() throws Exception;
    }

    final Map<String, Case> cases = new LinkedHashMap<>();

    final void test(String title, Case body) {
        if (cases.put(title, body) != null) throw new IllegalStateException("Two cases are titled: " + title);
    }

    static void check(boolean condition, String what) {
        if (!condition) throw new AssertionError("Expected that " + what);
    }

    static void equal(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) throw new AssertionError("Expected " + expected + ", got " + actual);
    }

    static void near(double expected, double actual, double tolerance) {
        if (expected == actual || Math.abs(expected - actual) <= tolerance) return;
        throw new AssertionError("Expected " + expected + " within " + tolerance + ", got " + actual);
    }

    static void contains(String part, Object whole) {
        if (!whole.toString().contains(part)) throw new AssertionError("Expected \"" + part + "\" in " + whole);
    }
}
