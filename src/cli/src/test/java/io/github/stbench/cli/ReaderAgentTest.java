package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReaderAgentTest {
    @TempDir
    Path temp;

    @Test
    void aReaderThatNeverUpdatesFailsTheBaselineOfOneThatDoes() {
        assertStaleMemoryIsNoticed("--select", "robot=amr");
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void andSoOnAllOfSmoke(int seed) {
        assertStaleMemoryIsNoticed("--seed", seed);
    }

    @Test
    void oneReportShowsEachConditionAndOnlyABadPoseCostsTheReader() {
        stbench(
                        "eval",
                        "reader",
                        "--channel",
                        "detections",
                        "--conditions",
                        "all",
                        "--select",
                        "robot=amr",
                        "--select",
                        "length=short",
                        "--out",
                        temp)
                .with(ExitCode.DONE);

        assertThat(temp.resolve("conditions.md"))
                .content()
                .containsPattern("conditions clean.*? \\| \\+1\\.000")
                .containsPattern("conditions camera.*? \\| \\+1\\.000")
                .containsPattern("conditions localisation.*? \\| \\+0\\.")
                .containsPattern("conditions field.*? \\| \\+0\\.");
    }

    @Test
    void theTableCountsTheFreeRunsThatAreTooShort() {
        assertThat(stbench(
                                "eval",
                                "reader",
                                "--channel",
                                "detections",
                                "--select",
                                "robot=vacuum",
                                "--select",
                                "length=short",
                                "--out",
                                temp)
                        .with(ExitCode.DONE)
                        .out())
                .containsPattern("(?m)catastrophes  too short\\Rapartment_gen .* 0 of \\d+ +0 of [1-9]\\d*$");
    }

    @Test
    void itNeedsTheDetections() {
        stbench("eval", "reader", "--out", temp).isRefused("choose the channel detections");
        stbench("eval", "reader:last_sightings", "--channel", "detections", "--out", temp)
                .isRefused("last_sighting");
    }

    private void assertStaleMemoryIsNoticed(String option, Object value) {
        Path baseline = temp.resolve("baseline.jsonl");
        stbench("eval", "reader", "--channel", "detections", option, value, "--out", temp.resolve("all"))
                .with(ExitCode.DONE);
        stbench(
                        "eval",
                        "reader:first_sighting",
                        "--channel",
                        "detections",
                        option,
                        value,
                        "--out",
                        temp.resolve("stale"))
                .with(ExitCode.DONE);
        stbench("gate", temp.resolve("all"), "--baseline", baseline, "--update").with(ExitCode.DONE);

        assertThat(stbench("gate", temp.resolve("stale"), "--baseline", baseline)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("memory down");
    }
}
