package io.github.stbench.junit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.junit.fixtures.Benchmarks.BaselineTestCase;
import io.github.stbench.junit.fixtures.Benchmarks.SlowComputerTestCase;
import io.github.stbench.junit.fixtures.Benchmarks.UngatedTestCase;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamSettingsTest {
    @TempDir
    Path out;

    @Test
    void aSettingChangesTheStreamAndTheTableSaysSo() {
        Launch.Seen seen = new Launch(out)
                .set("stbench.case", Launch.CASE)
                .set("stbench.during", "off")
                .run(UngatedTestCase.class);

        assertThat(seen.passed()).containsExactly(Launch.CASE + "_6934bd35769c62b2");
        assertThat(seen.printed()).contains("Idle, during off");
    }

    @Test
    void realTimeIsPartOfTheRunAndASettingSwitchesItOff() {
        Launch.Seen slow = new Launch(out).set("stbench.case", Launch.CASE).run(SlowComputerTestCase.class);
        Launch.Seen waiting = new Launch(out)
                .set("stbench.case", Launch.CASE)
                .set("stbench.realTime", false)
                .run(SlowComputerTestCase.class);

        assertThat(slow.printed()).contains("Idle, slowdown 2.5", "frames dropped");
        assertThat(waiting.printed()).contains("1 of 1 case").doesNotContain("slowdown", "frames dropped");
    }

    @Test
    void aBaselineOfAnotherStreamFailsWithTheCommandThatRecordsThisOne() {
        new Launch(out).set("stbench.baseline.update", true).run(BaselineTestCase.class);

        assertThat(new Launch(out)
                        .set("stbench.brief", "neutral")
                        .run(BaselineTestCase.class)
                        .failed()
                        .get("baseline"))
                .hasMessageContainingAll("the brief differs", "To replace the baseline", "-Dstbench.brief=neutral");
    }

    @Test
    void recordingInRealTimeLeavesTheUsualBaseline() {
        new Launch(out).set("stbench.baseline.update", true).run(BaselineTestCase.class);
        new Launch(out)
                .set("stbench.baseline.update", true)
                .set("stbench.slowdown", 2.5)
                .run(BaselineTestCase.class);

        assertThat(out.resolve("baselines")
                        .resolve(BaselineTestCase.class.getName())
                        .toFile()
                        .list())
                .containsExactlyInAnyOrder("data-official-layout.jsonl", "data-official-layout-slowdown-2.5.jsonl");
        assertThat(new Launch(out).run(BaselineTestCase.class).passed()).contains("baseline");
        assertThat(new Launch(out)
                        .set("stbench.slowdown", 2.5)
                        .run(BaselineTestCase.class)
                        .passed())
                .contains("baseline");
    }

    @ParameterizedTest
    @CsvSource({
        "stbench.detector, misses=0.1, the run has no detections",
        "stbench.brief, nuetral, did you mean neutral?"
    })
    void aStreamThatCannotBeSentFails(String setting, String value, String message) {
        assertThat(new Launch(out)
                        .set(setting, value)
                        .run(UngatedTestCase.class)
                        .failed()
                        .values())
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContaining(message));
    }

    @ParameterizedTest
    @CsvSource({"stbench.realtime, true, did you mean", "stbench.system, com.example.Missing, com.example.Missing"})
    void aClassThatCannotRunLeavesNoEarlierGreenForCiServers(String setting, String value, String message) {
        Path folder = out.resolve(UngatedTestCase.class.getName());
        new Launch(out).run(UngatedTestCase.class);
        assertThat(folder.resolve("metrics.txt")).exists();

        new Launch(out).set(setting, value).run(UngatedTestCase.class);

        assertThat(folder.resolve("junit.xml")).content().contains("tests=\"1\"", "errors=\"1\"", message);
        assertThat(folder.resolve("metrics.txt")).doesNotExist();
        assertThat(folder.resolve("results.json")).exists();
        assertThat(new Launch(out).run(UngatedTestCase.class).failed()).isEmpty();
    }

    @Test
    void aQuestionThatIsRunAloneSaysHowItWent() {
        assertThat(new Launch(out)
                        .set("stbench.question", Launch.CASE + "_6934bd35769c62b2")
                        .run(UngatedTestCase.class)
                        .printed())
                .contains("answer unknown; gold unknown", "view.html#case=" + Launch.CASE + "&q=6934bd35769c62b2");
    }
}
