package io.github.stbench.episodes.scorecard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Usage;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.run.EpisodeLimits;
import io.github.stbench.episodes.run.EpisodesRunner;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.TaskResolver;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TrialConfig;
import io.github.stbench.episodes.trial.TrialResult;
import io.github.stbench.report.text.PairedVerdict.Winner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EpisodesConsoleSummaryTest {
    private static final List<StoredTrial> WORDS = twelve("words", 2, 4, 5, 6, 7, 8, 11);
    private static final List<StoredTrial> TINY = twelve("tiny", 2, 5, 7, 11);
    private static final List<StoredTrial> DISTILLED = twelve("distilled", 5, 7);

    /** The published bounds come from another random stream, which may move one by a task. */
    private static final double ONE_TASK = 1.0 / 12 + 1e-9;

    @TempDir
    Path out;

    @ParameterizedTest
    @CsvSource({"false, '0/4 0% [0, 49]', 0, 0.490", "true, '4/4 100% [51, 100]', 0.510, 1"})
    void ratesGetWilsonsInterval(boolean passed, String text, double low, double high) {
        BrainScore score = only(IntStream.range(0, 4)
                .mapToObj(task -> trial("a", task, passed ? null : "binned", 1))
                .toList());

        assertThat(ScorecardFigureFormat.withInterval(score.passed())).isEqualTo(text);
        assertThat(score.passed().ci().low()).isCloseTo(low, within(5e-4));
        assertThat(score.passed().ci().high()).isCloseTo(high, within(5e-4));
    }

    @Test
    void thinkingTimesGoByNearestRank() {
        BrainScore score = only(List.of(trial("a", 1, null, 3), trial("a", 2, "still", 1), trial("a", 3, null, 2)));

        assertThat(List.of(score.passed().k(), score.passed().n(), score.thinkingP50S(), score.thinkingP95S()))
                .isEqualTo(List.of(2, 3, 2.0, 3.0));
    }

    @ParameterizedTest
    @CsvSource({"claude-opus-5-5, 0.012", "unheard-of, "})
    void costIsTheSumAtListPricesAndUnknownWithoutThem(String model, Double usd) throws InterruptedException {
        BrainUnderTest spender = BrainUnderTest.of("spender", context -> robo -> {
            robo.report(new Usage(Map.of(model, new Usage.Tokens(1000, 0, 0, 0))));
            robo.done("");
        });
        List<EpisodeTask> tasks = TaskResolver.select("bakeoff", 0, Optional.empty(), List.of("1", "3", "10"));

        BrainScore score = only(new EpisodesRunner(EpisodeLimits.DEFAULT.withRecord(false), out, false)
                .run(List.of(spender), tasks, trial -> {}));

        assertThat(score.costUsd()).isEqualTo(usd);
        assertThat(ScorecardFigureFormat.count(score.passed())).isEqualTo("2/3");
    }

    @Test
    void onlyAnIntervalThatExcludesZeroIsAVerdict() {
        List<PairedPassRateDifference> duels =
                summary(WORDS, TINY, DISTILLED).card().paired();

        assertThat(duels).extracting(duel -> duel.verdict().text()).containsExactly("too close to call", "better");
        assertNear(duels.get(0).gain(), 3, 0, 6);
        assertNear(duels.get(1).gain(), 5, 2, 8);
        assertThat(summary(DISTILLED, WORDS).card().paired().get(0).verdict().call())
                .isEqualTo(Winner.WORSE);
    }

    @Test
    void againstABrainThatPassesNothingTheIntervalIsThatOfThePassRate() {
        List<PairedPassRateDifference> duels = summary(
                        twelve("none", IntStream.rangeClosed(1, 12).toArray()), WORDS, TINY, DISTILLED)
                .card()
                .paired();

        assertNear(duels.get(0).gain(), 5, 2, 8);
        assertNear(duels.get(1).gain(), 8, 5, 11);
        assertNear(duels.get(2).gain(), 10, 7, 12);
    }

    @Test
    void printsVerdictsThenFailuresByReasonThenFigures() {
        EpisodesConsoleSummary summary = summary(List.of(
                trial("a", 1, "binned", 1),
                trial("a", 2, "still", 2),
                trial("a", 3, "still", 3),
                trial("b\033[2J", 1, null, 1),
                trial("b\033[2J", 2, null, 1),
                trial("b\033[2J", 3, "still", 1)));

        summary.save(out);

        assertThat(summary.text().replaceAll(" +", " ")).isEqualTo("""
                task a b [2J
                t1 FAIL PASS
                t2 FAIL PASS
                t3 FAIL FAIL

                still: 3 trials
                 a: not still (t2, t3)
                 b [2J: not still (t3)
                binned: 1 trial
                 a: not binned (t1)

                brain passed [95%] thinking p50 p95 cost
                a 0/3 0% [0, 56] 2.00 s 3.00 s $0.0000
                b [2J 2/3 67% [21, 94] 1.00 s 1.00 s $0.0000

                against a paired gain [95%] verdict
                b [2J +67% [+0, +100] too close to call (rough: 3 tasks)
                """);
        assertThat(out.resolve("scorecard.txt")).hasContent(summary.text());
        JsonNode saved = JsonFiles.document(out.resolve("scorecard.json")).node();
        assertThat(Stream.of(
                        "/format",
                        "/complete",
                        "/brains/0/thinking_p95_s",
                        "/brains/1/passed/k",
                        "/paired/0/verdict/call"))
                .extracting(pointer -> saved.at(pointer).asText())
                .containsExactly("1", "true", "3.0", "2", "too_close_to_call");
    }

    @Test
    void aTaskWithoutAVerdictIsNeitherPassedNorFailedAndIsFlagged() {
        EpisodesConsoleSummary summary =
                summary(WORDS, DISTILLED.subList(0, 10), List.of(unscored("distilled", 11), unscored("mute", 1)));

        assertThat(summary.card().complete()).isFalse();
        assertThat(summary.text())
                .contains(
                        "UNSCORED",
                        "8/10 80%",
                        "partial: 2 unscored",
                        "better (2 unscored)",
                        "0/0 n/a",
                        "partial: 12 unscored");
    }

    private static void assertNear(Estimate gain, int twelfths, int low, int high) {
        assertThat(gain.mean()).isCloseTo(twelfths / 12.0, within(1e-9));
        assertThat(gain.ci().low()).isCloseTo(low / 12.0, within(ONE_TASK));
        assertThat(gain.ci().high()).isCloseTo(high / 12.0, within(ONE_TASK));
    }

    private static BrainScore only(List<StoredTrial> trials) {
        return EpisodesConsoleSummary.of(trials).card().brains().get(0);
    }

    @SafeVarargs
    private static EpisodesConsoleSummary summary(List<StoredTrial>... brains) {
        List<StoredTrial> trials = new ArrayList<>();
        for (List<StoredTrial> own : brains) {
            trials.addAll(own);
        }
        return EpisodesConsoleSummary.of(trials);
    }

    private static List<StoredTrial> twelve(String brain, int... failed) {
        return IntStream.rangeClosed(1, 12)
                .mapToObj(task -> trial(brain, task, Arrays.binarySearch(failed, task) >= 0 ? "binned" : null, 1))
                .toList();
    }

    private static StoredTrial trial(String brain, int task, String failedCheck, double thinkingS) {
        ObjectNode result = Json.object().put("thinking_s", thinkingS);
        result.putObject("episode")
                .put("success", failedCheck == null)
                .put("outcome", "done")
                .put("failed_check", failedCheck)
                .put("detail", "not " + failedCheck);
        return trial(brain, task, result);
    }

    private static StoredTrial unscored(String brain, int task) {
        return trial(brain, task, Json.object());
    }

    private static StoredTrial trial(String brain, int task, ObjectNode result) {
        result.putObject("cost").put("usd", 0);
        return new StoredTrial(
                Path.of("unused"),
                Json.MAPPER.convertValue(
                        Json.object().put("harness", brain).put("task", "t" + task), TrialConfig.class),
                Json.MAPPER.convertValue(result, TrialResult.class));
    }
}
