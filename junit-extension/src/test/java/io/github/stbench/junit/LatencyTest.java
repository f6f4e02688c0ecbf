package io.github.stbench.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks;
import io.github.stbench.junit.fixtures.Benchmarks.LatencyTestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LatencyTest {
    @TempDir
    Path out;

    @Test
    void runsLastAndReplacesTheScoringRunsTimes() {
        Launch.Seen seen = new Launch(out).run(LatencyTestCase.class);

        assertThat(seen.passed()).hasSize(Launch.QUESTIONS + 1).endsWith("latency");
        assertThat(seen.printed()).contains("Latency by JMH", "decoding is left out", "PASSED", "answer p95");
        Path folder = out.resolve(LatencyTestCase.class.getName());
        assertThat(JsonFiles.document(folder.resolve("results.json"))
                        .get("latency")
                        .get("source")
                        .text())
                .isEqualTo("jmh");
        assertThat(folder.resolve("jmh/jmh.json")).isNotEmptyFile();
    }

    @Test
    void aLimitThatTooFewFramesCannotMeasureFails() {
        assertThat(new Launch(out)
                        .run(selectMethod(Benchmarks.TooFewFramesTestCase.class.getName(), "latency"))
                        .failed()
                        .get("latency"))
                .hasMessageContaining("frame p99 cannot be measured from 7 samples");
    }

    @Test
    void oneCaseReplayedBySettingIsMeasuredButMeetsNoLimit() {
        Launch.Seen seen =
                new Launch(out).set("stbench.latency.case", Launch.CASE).run(LatencyTestCase.class);
        assertThat(seen.skipped()).containsExactly("latency");
        assertThat(JsonFiles.document(
                                out.resolve(LatencyTestCase.class.getName()).resolve("results.json"))
                        .get("latency")
                        .get("slowest")
                        .list())
                .hasSize(7)
                .allMatch(frame -> frame.get("case").text().equals(Launch.CASE));
    }

    @Test
    void aBrokenAgentHasNoLatency() {
        assertThat(new Launch(out)
                        .agent(Agents.ThrowsAtStepFive.class)
                        .run(LatencyTestCase.class)
                        .failed()
                        .get("latency"))
                .hasMessageContainingAll("did not finish in the scoring run", "lens cap on");
    }

    @Test
    void aBaselineOfItsOwnHoldsTheCostAndAMissNamesTheHottestMethod() throws IOException {
        Class<?> held = Benchmarks.LatencyBaselineTestCase.class;
        Path file = out.resolve("baselines").resolve(held.getName()).resolve("data-official-layout.latency.json");
        assertThat(new Launch(out).run(held).failed().get("latency_baseline"))
                .hasMessageContainingAll("there is no latency baseline yet", "-Dstbench.baseline.update=true");

        assertThat(new Launch(out)
                        .set("stbench.baseline.update", true)
                        .run(held)
                        .skipped())
                .containsExactly("baseline", "latency_baseline");
        Files.writeString(file, "\ufeff" + Files.readString(file).replace("\n", "\r\n"));

        assertThat(new Launch(out).set("stbench.workers", 2).run(held).passed())
                .endsWith("baseline", "latency_baseline");
        assertThat(new Launch(out).agent(Agents.Wasteful.class).run(held).failed())
                .containsOnlyKeys("latency_baseline")
                .extractingByKey("latency_baseline", InstanceOfAssertFactories.THROWABLE)
                .hasMessageFindingMatch("allocated a frame 200\\d{4} B.* MISSED")
                .hasMessageFindingMatch("profile.jfr\\s+\\d+% \\S+Wasteful.observe");
        assertThat(new Launch(out)
                        .set("stbench.brief", "neutral")
                        .run(held)
                        .failed()
                        .get("latency_baseline"))
                .hasMessageContaining("the brief differs");
        assertThat(new Launch(out)
                        .set("stbench.case", "c708cb2305fc7e19")
                        .set("stbench.ci", true)
                        .run(held)
                        .failed())
                .containsKey("latency_baseline");
    }

    @Test
    void canBeSwitchedOff() {
        Launch.Seen seen = new Launch(out).set("stbench.latency.enabled", false).run(LatencyTestCase.class);
        assertThat(seen.skipped()).containsExactly("latency");
        assertThat(seen.printed()).contains("not by JMH");
    }
}
