package io.github.stbench.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks;
import io.github.stbench.junit.fixtures.Benchmarks.LatencyTestCase;
import java.nio.file.Path;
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
    void canBeSwitchedOff() {
        Launch.Seen seen = new Launch(out).set("stbench.latency.enabled", false).run(LatencyTestCase.class);
        assertThat(seen.skipped()).containsExactly("latency");
        assertThat(seen.printed()).contains("not by JMH");
    }
}
