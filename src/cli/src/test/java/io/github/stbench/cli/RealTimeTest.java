package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.DATASET;
import static io.github.stbench.cli.Fixtures.GUESSER;
import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.needs;
import static io.github.stbench.cli.Fixtures.scores;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.cli.Fixtures.Exited;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.statistics.ScoreRow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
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
    void aLateAnswerSaysHowLate() {
        eval(SLEEPY, temp, "--slowdown", 1_000_000).with(ExitCode.DONE);

        assertThat(stbench("gate", temp, "--min-score", 1)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .containsPattern("it came after [\\d.]+ s, and was due in [\\d.]+ s");
    }

    @Test
    void theLatencyCommandHoldsLimitsAndFindsTheHeadroom() {
        Exited measured = stbench(
                        "latency",
                        SLEEPY,
                        "--data",
                        DATASET,
                        "--select",
                        "robot=drone",
                        "--seconds",
                        0.1,
                        "--out",
                        temp,
                        "--headroom",
                        "--limit",
                        "MAXP50MILLIS=0.5")
                .with(ExitCode.GATE_MISSED);

        assertThat(measured.out()).contains("frame p50 at most 0.500 ms", "Sleepy.observe, waiting", "no lead to lose");
        assertThat(StoredRun.open(temp)
                        .results()
                        .latency()
                        .headroom()
                        .places()
                        .get("downtown_a")
                        .scores())
                .hasSize(1);
        stbench("latency", SLEEPY, "--limit", "maxP50Millis=0,5").isRefused("NAME=NUMBER");
        stbench("latency", SLEEPY, "--limit", "maxP59Millis=5").isRefused("did you mean");
    }

    /** The reader with scripted times: its frames take none. */
    @Tag("full")
    @Test
    void thePerfectReaderLosesMoreTheLongerItsAnswersTake() {
        List<Object> onDetections = List.of("--channel", "detections", "--real-time", "--out");
        stbench(Stream.of(List.of("eval", "reader"), onDetections, List.of(temp.resolve("live")))
                        .flatMap(List::stream)
                        .toArray())
                .with(ExitCode.DONE);
        List<Double> inApartment = new ArrayList<>();
        for (double seconds : List.of(0.1, 1.0, 5.0)) {
            for (Path played : Disk.list(temp.resolve("live/cases"))) {
                JsonNode summary =
                        JsonFiles.document(played.resolve("summary.json")).node();
                summary.at("/real_time/call_s")
                        .properties()
                        .forEach(call ->
                                call.setValue(DoubleNode.valueOf(call.getKey().startsWith("answer") ? seconds : 0)));
                Disk.write(played.resolve("summary.json"), Json.document(summary));
            }
            Path slowed = temp.resolve(seconds + " s");
            Exited replayed = stbench(
                            Stream.of(List.of("eval", "replay:" + temp.resolve("live")), onDetections, List.of(slowed))
                                    .flatMap(List::stream)
                                    .toArray())
                    .with(ExitCode.DONE);
            System.out.println(seconds + " s an answer"
                    + replayed.out().substring(replayed.out().indexOf("\nSpatiotemporalBench: ")));
            inApartment.add(StoredRun.open(slowed)
                    .results()
                    .layouts()
                    .get("apartment_gen")
                    .headline()
                    .mean());
        }
        assertThat(inApartment).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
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
