package io.github.stbench.junit;

import static io.github.stbench.junit.Launch.QUESTIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.ShardMerger;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.junit.OtherSystems.ExecTestCase;
import io.github.stbench.junit.OtherSystems.PythonTestCase;
import io.github.stbench.junit.OtherSystems.SandboxedTestCase;
import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks;
import io.github.stbench.junit.fixtures.Benchmarks.GatedTestCase;
import io.github.stbench.junit.fixtures.Benchmarks.UngatedTestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherSystemsTest {
    @TempDir
    Path out;

    @Test
    void aPythonAgentIsGradedAndMeasured() {
        needs("python3");
        Launch.Seen seen = new Launch(out).run(PythonTestCase.class);
        assertThat(seen.passed()).hasSize(5 + 1).endsWith("latency");
        assertThat(seen.printed()).contains("of an agent in its own process");
    }

    @Test
    void aProgramsBadReplyFailsItsQuestion() {
        needs("python3");
        Launch.Seen seen = new Launch(out).set("stbench.mount", "NOTES=" + out).run(ExecTestCase.class);
        assertThat(seen.passed()).hasSize(3);
        assertThat(seen.failed().get(Launch.QUESTION)).hasMessageContaining("answered twice");
    }

    @Test
    void aJavaAgentInASandboxScoresTheSameAndIsVerified() {
        needs("bwrap");
        List<String> outside = new Launch(out)
                .set("stbench.sandbox", "none")
                .run(SandboxedTestCase.class)
                .displayNames();
        assertThat(new Launch(out).run(SandboxedTestCase.class).displayNames())
                .hasSize(4)
                .isEqualTo(outside);
        assertThat(StoredRun.open(out.resolve(SandboxedTestCase.class.getName()))
                        .results()
                        .verified())
                .isTrue();
    }

    @Test
    void aReplayIsGatedLikeTheRunItselfButNeverOverwritesItOrMeetsALatencyLimit() {
        Launch.Seen paid = new Launch(out).agent(Agents.Reckless.class).run(GatedTestCase.class);
        Path stored = out.resolve(GatedTestCase.class.getName());

        Launch.Seen replayed = new Launch(out.resolve("again"))
                .set("stbench.system", "replay:" + stored)
                .run(GatedTestCase.class);
        assertThat(replayed.displayNames()).isEqualTo(paid.displayNames());
        assertThat(replayed.failed()).containsOnlyKeys("gate_1", "gate_2");

        Launch inPlace = new Launch(out).set("stbench.system", "replay:" + stored);
        assertThat(inPlace.run(GatedTestCase.class).failed().get(Launch.CASE + "_run"))
                .hasMessageContaining("into itself");
        assertThat(StoredRun.open(stored).results().rows()).hasSize(QUESTIONS);
        assertThat(inPlace.run(Benchmarks.LatencyTestCase.class).failed().get("latency"))
                .hasMessageContaining("stored answers take no time");
    }

    @Test
    void shardsSkipTheGatesOfSplitPlacesAndMergeIntoTheWholeRun() {
        List<String> questions = new ArrayList<>();
        List<StoredRun> shards = new ArrayList<>();
        for (String shard : List.of("1", "2")) {
            Launch.Seen seen = new Launch(out.resolve(shard))
                    .set("stbench.shard", shard + "/2")
                    .run(GatedTestCase.class);
            assertThat(seen.skipped()).contains("gate_2");
            assertThat(seen.failed()).isEmpty();
            assertThat(seen.printed()).contains("not judged on shard " + shard + "/2", "stbench gate");
            seen.passed().stream().filter(name -> !name.startsWith("gate")).forEach(questions::add);
            shards.add(StoredRun.open(out.resolve(shard).resolve(GatedTestCase.class.getName())));
        }

        assertThat(questions)
                .containsExactlyInAnyOrderElementsOf(
                        new Launch(out).run(UngatedTestCase.class).passed());
        try (RunFolder merged = RunFolder.open(out.resolve("merged"))) {
            assertThat(new ShardMerger(shards).writeTo(merged).rows())
                    .isEqualTo(StoredRun.open(out.resolve(UngatedTestCase.class.getName()))
                            .results()
                            .rows());
        }
    }

    private static void needs(String program) {
        assumeTrue(
                System.getenv("CI") != null
                        || (!ExternalPrograms.WINDOWS
                                && ExternalPrograms.find(program).isPresent()),
                "needs " + program + " on Unix");
    }
}
