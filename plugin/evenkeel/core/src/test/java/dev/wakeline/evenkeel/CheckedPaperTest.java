package dev.wakeline.evenkeel;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wakeline.evenkeel.modes.CheckedPaper;
import org.junit.jupiter.api.Test;

class CheckedPaperTest {

    @Test
    void includesTheReleasesOfItsRange() {
        for (String version : "1.21.4 1.21.9 1.21.10 1.21.11 26.1.1 26.1.2".split(" ")) {
            assertTrue(CheckedPaper.includes(version), version);
        }
    }

    @Test
    void leavesOutOlderAndNewerReleasesAndPreviews() {
        for (String version : "1.20.6 1.21 1.21.1 1.21.3 1.21.9-pre2 26.1.3 26.1.20 26.2 26.10 27.1".split(" ")) {
            assertFalse(CheckedPaper.includes(version), version);
        }
    }
}
