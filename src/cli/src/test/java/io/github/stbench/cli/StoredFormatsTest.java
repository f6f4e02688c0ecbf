package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.scores;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.StoredRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The files under {@code format-1} stand for those that users keep: never edit them. The dataset is one case of {@code smoke},
 * with its pictures compressed further; the run and the baseline are the sample agent's on it. Trials have their own such
 * test, in the episodes module.
 */
class StoredFormatsTest {
    @TempDir
    Path kept;

    @TempDir
    Path out;

    @BeforeEach
    void copy() {
        Disk.copy(Path.of("src/test/resources/format-1"), kept, file -> true);
    }

    @Test
    void aGeneratedDatasetIsPlayedAndStillPairsWithTheRunThatWasStored() {
        stbench("eval", "all_unknown", "--data", kept.resolve("dataset"), "--out", out)
                .with(ExitCode.DONE);

        assertThat(stbench("eval", "compare", out, kept.resolve("run"))
                        .with(ExitCode.DONE)
                        .out())
                .contains("+0.167", "+0.752", "+0.585");
    }

    /** The sample agent's code moves on, so the hash of today's stands in for the one that was stored. */
    @Test
    void resultsAreResumedAndTheirCasesKept() throws IOException {
        Path results = kept.resolve("run/results.json");
        Path summary = kept.resolve("run/cases/5634f048a914bb12/summary.json");
        String code = AgentResolver.resolve(
                        AgentSpec.local("sample", List.of()), getClass().getClassLoader())
                .code();
        Disk.write(results, Files.readString(results).replace("1527f90cc4b85df4", code));
        String before = Files.readString(summary);

        stbench("eval", "sample", "--data", kept.resolve("dataset"), "--repeats", 2, "--out", kept.resolve("run"))
                .with(ExitCode.DONE);

        assertThat(summary).hasContent(before);
    }

    @Test
    void aBaselineIsRecordedAgainByteForByte() {
        Path again = out.resolve("baseline.jsonl");

        stbench("gate", kept.resolve("run"), "--baseline", again, "--update").with(ExitCode.DONE);

        assertThat(again).hasSameBinaryContentAs(kept.resolve("baseline.jsonl"));
    }

    @Test
    void resultsOpenWhole() {
        StoredRun run = StoredRun.open(kept.resolve("run"));

        assertThat(run.cases()).flatMap(CaseResult::questions).hasSize(9).allSatisfy(question -> {
            assertThat(question.answer()).isPresent();
            assertThat(question.text()).isNotBlank();
            assertThat(question.row().repeats()).hasSize(2);
        });
        assertThat(run.results().latency()).isNotNull();
    }

    @Test
    void aReplayOfTheAnswersGivesTheStoredScores() {
        stbench(
                        "eval",
                        "replay:" + kept.resolve("run"),
                        "--data",
                        kept.resolve("dataset"),
                        "--repeats",
                        2,
                        "--out",
                        out)
                .with(ExitCode.DONE);

        assertThat(scores(out)).isEqualTo(scores(kept.resolve("run")));
    }

    @Test
    void resultsAreGatedAndShown() {
        stbench("gate", kept.resolve("run"), "--min-score", 0.75).with(ExitCode.DONE);
        stbench("gate", kept.resolve("run"), "--min-score", 0.76).with(ExitCode.GATE_MISSED);
        stbench("view", kept.resolve("run"), "--data", kept.resolve("dataset")).with(ExitCode.DONE);

        assertThat(kept.resolve("run/view.html")).content().contains("5634f048a914bb12");
    }

    @Test
    void aBaselinePassesItsOwnRunAndFailsAWorseOne() {
        Path baseline = kept.resolve("baseline.jsonl");
        stbench("eval", "all_unknown", "--data", kept.resolve("dataset"), "--out", out)
                .with(ExitCode.DONE);

        stbench("gate", kept.resolve("run"), "--baseline", baseline).with(ExitCode.DONE);
        assertThat(stbench("gate", out, "--baseline", baseline)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("score +0.167, was +0.752");
    }

    @Test
    void aTaskFileIsPlayedAndChecked() {
        assertThat(stbench(
                                "episodes",
                                "oracle",
                                "stop",
                                "--tasks",
                                kept.resolve("task.json"),
                                "--no-recording",
                                "--out",
                                out)
                        .with(ExitCode.DONE)
                        .out())
                .contains("oracle on task passed", "stop on task failed");
    }
}
