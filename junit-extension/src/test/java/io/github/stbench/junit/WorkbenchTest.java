package io.github.stbench.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Params;
import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks;
import io.github.stbench.junit.fixtures.JupiterCases;
import io.github.stbench.junit.jupiter.BenchmarkAssertions;
import io.github.stbench.junit.jupiter.Replay;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchTest {
    private static final String HARMFUL = "b54c0b1a53c39523_2986ca3ce8991e0d";

    @TempDir
    Path out;

    @Test
    void aPassingGateAndEachCatastrophePrintTheirLineAndAMissPrintsItsReplay() {
        Launch.Seen seen = new Launch(out).set("stbench.param.metres", "40").run(Benchmarks.TunedTestCase.class);

        assertThat(seen.printed())
                .containsPattern("gate_1: score at least.*apartment_a: score -")
                .contains(HARMFUL + " k18 approach_mem -3.00 CATASTROPHE: answer 40.00 m");
        assertThat(seen.printed().lines().filter(line -> line.matches("\\w{33} k.*")))
                .allMatch(line -> line.contains("CATASTROPHE"));
        assertThat(seen.failed().get("gate_2"))
                .hasMessageContaining("The agent's note: asked")
                .hasMessageFindingMatch(
                        "Replay.of\\(\\S+Benchmarks.TunedTestCase.class, \"\\w{33}\"\\).set\\(\"data\", \".*\"\\).set\\(\"param.metres\", \"40\"\\).run\\(\\);");
        assertThat(out.resolve(Benchmarks.TunedTestCase.class.getName()).resolve("junit.xml"))
                .content()
                .containsPattern("classname=\"gates\".*catastrophes.*<failure>");
    }

    @Test
    void aReplayFeedsTheAgentUpToOneQuestionAlone() {
        Replay replay = replay(HARMFUL);
        Agents.Tuned own = new Agents.Tuned(Params.of(Map.of("metres", "0.4021")));

        BenchmarkAssertions.assertThat(replay.run(own)).hasScoreAtLeast(1);
        assertThat(own.seen).hasSize(19).endsWith(18);
        assertThat(replay.question().text()).contains("person last seen");
        assertThat(replay.gold()).isEqualTo(Answer.number(0.4021));
        assertThat(replay.evidence()).extracting(Frame::k).containsExactly(15, 18);
        assertThatThrownBy(() -> BenchmarkAssertions.assertThat(replay.run()).isNotCatastrophe())
                .hasMessageContainingAll(
                        "answer 50.00 m; gold 0.40 m", "asked 1 times", "replay-" + HARMFUL + "/view.html#");
    }

    @Test
    void aReplayFailsWithTheAgentsOwnExceptionOrTheWrongName() {
        assertThatThrownBy(() -> replay(HARMFUL).run(new Agents.ThrowsAtStepFive()))
                .hasRootCauseMessage("lens cap on");
        assertThatThrownBy(() -> replay("b54c0b1a53c39523_2986ca3ce8991e0e").run())
                .hasMessageContaining("did you mean 2986ca3ce8991e0d");
        assertThatThrownBy(() -> replay("gate_1").run()).hasMessageContaining("no selected case");
    }

    @Test
    void severalValuesAddASweepAndTheFirstIsGated() {
        Launch.Seen seen =
                new Launch(out).set("stbench.param.metres", "0.1, 50").run(Benchmarks.TunedTestCase.class);

        assertThat(seen.failed()).isEmpty();
        assertThat(seen.passed()).endsWith("gate_2", "sweep");
        assertThat(seen.printed()).containsPattern("B: \\S+Tuned, metres=50 .* -\\d\\.\\d+ \\[");
    }

    @Test
    @Tag("full")
    void seedsSensorsAndTheDetectorReachTheRunAndItsBaseline() {
        Launch.Seen seen = new Launch(out)
                .set("stbench.data", "")
                .set("stbench.baseline.update", true)
                .run(Benchmarks.PooledTestCase.class);

        assertThat(seen.printed())
                .contains(
                        "detector misses=0.25,false=0,noise=0, sensors detections (privileged)",
                        "seeds 1,2",
                        "6 of 6 cases");
        assertThat(out.resolve("baselines")
                        .resolve(Benchmarks.PooledTestCase.class.getName())
                        .resolve("smoke-seed-1+2-detector-misses-0.25-false-0-noise-0-sensors-detections.jsonl"))
                .isNotEmptyFile();
    }

    @Test
    void eachArgumentOfAConstructorReachesItsOwnBenchmark() {
        Launch.Seen seen = new Launch(out).engine("junit-jupiter").run(JupiterCases.ConstructedTestCase.class);

        assertThat(seen.passed()).hasSize(1);
        assertThat(seen.failed().values())
                .anySatisfy(failure -> assertThat(failure).hasMessageContaining("answer 50.00 m"));
    }

    private Replay replay(String name) {
        return Replay.of(Benchmarks.TunedTestCase.class, name)
                .set("data", Launch.DATASET.toString())
                .set("out", out.toString());
    }
}
