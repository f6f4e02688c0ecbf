package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.GUESSER;
import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.needs;
import static io.github.stbench.cli.Fixtures.scores;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.statistics.ScoreRow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** At a slowdown of a million, the millisecond that the agent sleeps is longer than any case, so no outcome rests on this machine's speed. */
class RealTimeTest {
    private static final String SLEEPY = Sleepy.class.getName();

    @TempDir
    Path temp;

    static final class Sleepy implements Agent {
        @Override
        public void observe(Frame frame) throws InterruptedException {
            Thread.sleep(1);
        }

        @Override
        public Answer answer(Question question) {
            return Answer.unknown();
        }
    }

    @Test
    void aSlowAgentMissesFramesAndLosesWhatItEarnedDuringTheJob() {
        eval(SLEEPY, temp.resolve("waits")).with(ExitCode.DONE);
        String table = eval(SLEEPY, temp.resolve("slow"), "--real-time", "--slowdown", 1_000_000)
                .with(ExitCode.DONE)
                .out();

        assertThat(table).contains("slowdown 1000000").containsPattern("helper +[1-9]\\d* of 28 +9 of 9");
        assertThat(StoredRun.open(temp.resolve("slow")).caseFolder(CASE).readSummary())
                .hasValueSatisfying(summary -> {
                    assertThat(summary.realTime().stepsShown()).endsWith(4, 6).hasSizeLessThan(4);
                    assertThat(summary.millisByStep()).hasSize(7);
                });
        assertThat(rows("waits", QuestionTiming.DURING)).anyMatch(row -> row.score() > 0);
        assertThat(rows("slow", QuestionTiming.DURING)).allMatch(row -> row.score() == 0);
        assertThat(rows("slow", QuestionTiming.END)).isEqualTo(rows("waits", QuestionTiming.END));
    }

    @Test
    void aReplayGivesTheSameRowsAndDropsButOnlyAtTheSameSlowdown() {
        eval(SLEEPY, temp.resolve("live"), "--slowdown", 500).with(ExitCode.DONE);
        String replay = "replay:" + temp.resolve("live");
        eval(replay, temp.resolve("again"), "--slowdown", 500).with(ExitCode.DONE);

        assertThat(scores(temp.resolve("again"))).isEqualTo(scores(temp.resolve("live")));
        assertThat(results("again").cases().stream().map(ResultsCaseEntry::realTime))
                .isEqualTo(results("live").cases().stream()
                        .map(ResultsCaseEntry::realTime)
                        .toList());
        assertThat(eval(replay, temp.resolve("other"), "--real-time").code()).isNotEqualTo(ExitCode.DONE);
        assertThat(results("other").cases().get(0).status()).contains("with this slowdown");
    }

    @Test
    void aPythonAgentRunsInRealTimeToo() {
        needs("python3");

        assertThat(eval(GUESSER, temp, "--local", "--slowdown", 1_000_000)
                        .with(ExitCode.DONE)
                        .out())
                .containsPattern("helper +[1-9]\\d* of 28 +9 of 9");
    }

    @Test
    void aRunThatWaitedIsNotResumedInRealTime() {
        eval(SLEEPY, temp).with(ExitCode.DONE);

        eval(SLEEPY, temp, "--real-time").isRefused("slowdown");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "1,5", "NaN", "2x", "1e9"})
    void aWrongSlowdownIsRefused(String slowdown) {
        eval(SLEEPY, temp, "--slowdown=" + slowdown).isRefused("such as 2.5");
    }

    private RunResults results(String run) {
        return StoredRun.open(temp.resolve(run)).results();
    }

    private List<ScoreRow> rows(String run, QuestionTiming when) {
        return results(run).rows().stream().filter(row -> row.when() == when).toList();
    }
}
