package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertTrue;

final class TextAssertions {

    static void assertContains(String part, Object whole) {
        assertTrue(whole.toString().contains(part), () -> "Expected \"" + part + "\" in " + whole);
    }
}
