package io.github.stbench.core.gate;

import static io.github.stbench.core.gate.GateMeasure.CATASTROPHES;
import static io.github.stbench.core.gate.GateMeasure.CATASTROPHE_RATE;
import static io.github.stbench.core.gate.GateMeasure.LEAD;
import static io.github.stbench.core.gate.GateMeasure.SCORE;
import static io.github.stbench.core.gate.GateVerdict.VerdictStatus.FAILED;
import static io.github.stbench.core.gate.GateVerdict.VerdictStatus.PASSED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.Answer;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.AskedLine;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CaseSummary;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.AnswerCorrectness;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.Answerability;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.statistics.ScoreRow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoreGateTest {
    private final List<CaseResult> results = new ArrayList<>();
    private CaseSelection cases = new CaseSelection(List.of(), List.of(), List.of(), List.of());
    private Optional<NowOrMemory> column = Optional.empty();
    private Optional<String> family = Optional.empty();
    private boolean onInterval;
    private boolean faultsFail = true;

    @Test
    void aGoodPlaceCannotCarryABadOne() {
        shift("apartment_a", now(1));
        shift("warehouse_a", now(0.1));

        GateVerdict verdict = judge(SCORE, 0.2);
        assertThat(verdict.status()).isEqualTo(FAILED);
        assertThat(verdict.findings())
                .containsExactly(
                        "apartment_a: score +1.000", "warehouse_a: score +0.100 MISSED, the limit is at least +0.200");

        cases = new CaseSelection(List.of("apartment"), List.of(), List.of(), List.of());
        assertThat(judge(SCORE, 0.2).status()).isEqualTo(PASSED);
    }

    @Test
    void narrowsToAColumnOrAFamily() {
        shift("apartment_a", now(0.5), memory(0.1), memory(-0.1));
        assertThat(judge(SCORE, 0.25).status()).isEqualTo(PASSED);
        column = Optional.of(NowOrMemory.MEMORY);
        assertThat(judge(SCORE, 0.25).findings().get(0)).startsWith("apartment_a: score +0.000 MISSED");
        column = Optional.empty();
        family = Optional.of("Clear_Path");
        assertThat(judge(SCORE, 0.25).findings()).containsExactly("apartment_a: score +0.500");
    }

    @Test
    void theLeadGivesNothingForRightlySayingUnknown() {
        shift("apartment_a", new Scored("ego_mem", NowOrMemory.MEMORY, Answerability.UNKNOWN, 1, false), memory(0));
        assertThat(judge(SCORE, 0.5).status()).isEqualTo(PASSED);
        assertThat(judge(LEAD, 0.01).findings().get(0)).contains("+0.000 MISSED");
    }

    @Test
    void aMissListsLostPointsFirstAndThenWhatCostTheHeadlineMost() {
        // The lone "now" question is half of the headline; each of the others is a sixth.
        shift("apartment_a", memory(-0.25), memory(1), now(0.5), memory(0));
        assertThat(judge(SCORE, 0.9).evidence())
                .filteredOn(line -> line.contains("gold"))
                .extracting(line -> line.substring(line.indexOf('k')))
                .containsExactly(
                        "k0 ego_mem -0.25: answer 1.00 m; gold 0.31 m",
                        "k2 clear_path +0.50: answer 1.00 m; gold 0.31 m",
                        "k3 ego_mem +0.00: answer 1.00 m; gold 0.31 m");
    }

    /** Weighing each question by a pass over all the others would keep this busy for an hour. */
    @Test
    void theCostliestAreFoundAmongFiftyThousandQuestions() {
        Scored[] poor = Stream.generate(() -> memory(0.5)).limit(100).toArray(Scored[]::new);
        IntStream.range(0, 500).forEach(i -> shift("apartment_a", poor));
        shift("apartment_a", memory(0.25), now(0.75));

        assertThat(judge(SCORE, 0.9).evidence())
                .filteredOn(line -> line.contains("gold"))
                .extracting(line -> line.strip().substring(0, line.strip().indexOf(' ')))
                .startsWith("c500_q1", "c500_q0");
    }

    @Test
    void somePlacesAreNoVerdictIfNothingInThemCouldMissTheLimit() {
        shift("apartment_a", memory(0.1));
        assertThat(judgePart(SCORE, 0.2)).map(GateVerdict::status).contains(FAILED);
        assertThat(judgePart(CATASTROPHES, 0)).isEmpty();

        family = Optional.of("clear_path");
        assertThat(judgePart(SCORE, 0.2)).isEmpty();
        family = Optional.of("clearpath");
        assertThat(judgePart(SCORE, 0.2).orElseThrow().message()).contains("did you mean clear_path?");
    }

    @Test
    void limitsCatastrophesByCountAndRate() {
        shift("apartment_a", now(-2), now(1), now(1), now(1), memory(-1));
        assertThat(judge(CATASTROPHES, 1).status()).isEqualTo(PASSED);
        assertThat(judge(CATASTROPHES, 0).message())
                .contains("catastrophes 1 MISSED", "clear_path -2.00 CATASTROPHE")
                .doesNotContain("ego_mem");
        assertThat(judge(CATASTROPHE_RATE, 0.25).status()).isEqualTo(PASSED);
        assertThat(judge(CATASTROPHE_RATE, 0.24).status()).isEqualTo(FAILED);
    }

    @Test
    void theIntervalIsJudgedByItsWorseEndAndOnlyFromTenShifts() {
        onInterval = true;
        IntStream.range(0, 9).forEach(i -> shift("apartment_a", now(i == 0 ? -2 : 1)));
        assertThat(judge(SCORE, -3).message()).contains("9 shifts in apartment_a is too rough");

        shift("apartment_a", now(1));
        assertThat(List.of(judge(SCORE, 0.6), judge(CATASTROPHE_RATE, 0.15)))
                .extracting(GateVerdict::status)
                .containsOnly(FAILED);
        assertThat(judge(SCORE, 0).status()).isEqualTo(PASSED);
        onInterval = false;
        assertThat(List.of(judge(SCORE, 0.6), judge(CATASTROPHE_RATE, 0.15)))
                .extracting(GateVerdict::status)
                .containsOnly(PASSED);
    }

    @Test
    void anUnfinishedCaseFailsTheGatesItFallsUnder() {
        shift("apartment_a", now(1));
        results.add(new CaseResult.Pending(new CaseInfo("late", "shift", "warehouse_a", "amr", "amr/1", "short")));
        assertThat(judge(SCORE, -3).message()).contains("1 of 2 cases under this gate did not finish; late pending");

        cases = new CaseSelection(List.of(), List.of("helper"), List.of(), List.of());
        assertThat(judge(SCORE, -3).status()).isEqualTo(PASSED);
    }

    @Test
    void breakingIsNoWayRoundALimit() {
        shift("apartment_a", now(1), new Scored("clear_path", NowOrMemory.NOW, Answerability.ANSWERABLE, -1, true));
        assertThat(judge(SCORE, -3).message()).contains("the agent broke on 1 question", "IllegalStateException: boom");

        faultsFail = false;
        assertThat(judge(SCORE, 0).status()).isEqualTo(PASSED);
        assertThat(judge(CATASTROPHES, 0).status()).isEqualTo(FAILED);
    }

    @Test
    void aGateThatMatchesNothingFails() {
        shift("apartment_a", memory(1));
        assertThat(judge(CATASTROPHES, 0).message()).contains("no question under this gate can be a catastrophe");
        column = Optional.of(NowOrMemory.NOW);
        assertThat(judge(SCORE, 0).message()).contains("no question falls under this gate");
        family = Optional.of("ego_men");
        assertThat(judge(SCORE, 0).message()).contains("\"ego_men\" (did you mean ego_mem?); choose from: ego_mem");
        cases = new CaseSelection(List.of("moon"), List.of(), List.of(), List.of());
        assertThat(judge(SCORE, 0).message()).contains("there is no place \"moon\"");
    }

    @Test
    void eachListedQuestionLinksToTheViewer() {
        shift("apartment_a", now(0));
        assertThat(judge(SCORE, 0.5).evidence())
                .contains("    " + Path.of("run", "view.html").toUri() + "#case=c0&q=q0");
    }

    @Test
    void withRepeatsCatastrophesAreCountedPerRepeat() {
        CaseInfo info = new CaseInfo("c", "s", "apartment_a", "helper", "helper/1", "short");
        GradedQuestion mean = GradedQuestion.meanOf(
                Stream.of(1, -2, 1, 1).map(score -> graded(info, 0, now(score))).toList());
        results.add(new CaseResult.Listed(info, CaseSummary.COMPLETE, List.of(mean)));

        assertThat(judge(CATASTROPHES, 0).message())
                .contains("catastrophes 0.25 MISSED", "repeats +1.00 -2.00 +1.00 +1.00");
        assertThat(judge(CATASTROPHE_RATE, 0.25).status()).isEqualTo(PASSED);
        assertThat(judge(CATASTROPHE_RATE, 0.24).status()).isEqualTo(FAILED);
    }

    @Test
    void aGateNeedsASensibleLimit() {
        assertThatThrownBy(() -> new ScoreGate(cases, column, family, Optional.empty(), List.of(), false))
                .hasMessageContaining("could never fail");
        assertThatThrownBy(() -> new GateLimit(CATASTROPHE_RATE, 5)).hasMessageContaining("out of range");
    }

    private record Scored(String family, NowOrMemory scope, Answerability slice, double score, boolean broke) {}

    private static Scored now(double score) {
        return new Scored("clear_path", NowOrMemory.NOW, Answerability.ANSWERABLE, score, false);
    }

    private static Scored memory(double score) {
        return new Scored("ego_mem", NowOrMemory.MEMORY, Answerability.ANSWERABLE, score, false);
    }

    private void shift(String layout, Scored... questions) {
        CaseInfo info = new CaseInfo("c" + results.size(), "s" + results.size(), layout, "helper", "helper/1", "short");
        List<GradedQuestion> graded = IntStream.range(0, questions.length)
                .mapToObj(step -> graded(info, step, questions[step]))
                .toList();
        CaseSummary summary = Json.MAPPER.convertValue(Map.of("status", CaseSummary.COMPLETE), CaseSummary.class);
        results.add(new CaseResult.Played(info, summary, graded, Optional.empty(), true));
    }

    private static GradedQuestion graded(CaseInfo info, int step, Scored asked) {
        ScoreRow row = new ScoreRow(
                info.id(),
                info.shiftId(),
                "q" + step,
                asked.family(),
                QuestionTiming.DURING,
                asked.scope(),
                null,
                false,
                asked.slice(),
                null,
                null,
                null,
                0,
                asked.score(),
                asked.score(),
                asked.score() < -1,
                AnswerCorrectness.PARTIAL,
                info.layout(),
                info.robot(),
                info.job(),
                info.length(),
                false,
                List.of());
        return new GradedQuestion(
                row,
                Optional.of(
                        new AskedLine(row.qid(), step, "How far?", AnswerJson.write(Answer.number(0.307)), null, null)),
                Optional.of(AnswerJson.write(Answer.number(1))),
                asked.broke() ? Optional.of(new IllegalStateException("boom")) : Optional.empty());
    }

    private Optional<GateVerdict> judgePart(GateMeasure measure, double limit) {
        return new ScoreGate(
                        cases, column, family, Optional.empty(), List.of(new GateLimit(measure, limit)), onInterval)
                .judgePart(new ScoredRun(results, CellWeights.UNIFORM, Path.of("run")), faultsFail);
    }

    private GateVerdict judge(GateMeasure measure, double limit) {
        return new ScoreGate(
                        cases, column, family, Optional.empty(), List.of(new GateLimit(measure, limit)), onInterval)
                .judge(new ScoredRun(results, CellWeights.UNIFORM, Path.of("run")), faultsFail);
    }
}
