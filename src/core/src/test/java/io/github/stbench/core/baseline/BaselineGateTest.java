package io.github.stbench.core.baseline;

import static io.github.stbench.core.gate.GateVerdict.VerdictStatus.FAILED;
import static io.github.stbench.core.gate.GateVerdict.VerdictStatus.PASSED;
import static io.github.stbench.core.gate.GateVerdict.VerdictStatus.RECORDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.scoring.NowOrMemory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineGateTest {
    private static final int SMALL = 3;
    private static final int LARGE = 10;
    private static final Runs.Scorer STEADY = (slot, repeat) -> 0.1 + slot.number() / 30.0;

    @TempDir
    Path temp;

    private BaselineTolerance tolerance = new BaselineTolerance(0.05, true);
    private boolean faultsFail = true;

    @Test
    void anUnchangedAgentPassesEvenWithNoDropAllowedThoughTheFileIsRounded() {
        tolerance = new BaselineTolerance(0, true);
        record(Runs.of(LARGE, 1, (slot, repeat) -> 0.66666));

        GateVerdict verdict = judge(Runs.of(LARGE, 1, (slot, repeat) -> 0.66666));
        assertThat(verdict.status()).isEqualTo(PASSED);
        assertThat(verdict.findings()).hasSize(3).allMatch(line -> line.endsWith("(now unchanged, memory unchanged)"));
    }

    @Test
    void aWorseMemoryNamesThatColumnAndOnlyItsQuestions() {
        record(Runs.of(SMALL, 1, (slot, repeat) -> 0.5));

        GateVerdict verdict = judge(Runs.of(
                SMALL,
                1,
                (slot, repeat) ->
                        slot.layout().startsWith("warehouse") && slot.family().equals("object_was") ? -0.5 : 0.5));
        assertThat(verdict.status()).isEqualTo(FAILED);
        assertThat(verdict.findings())
                .contains(
                        "warehouse_gen: score +0.375, was +0.500 (now unchanged, memory down 0.250) MISSED, the limit is a drop of 0.050")
                .filteredOn(line -> line.contains("MISSED"))
                .hasSize(1);
        assertThat(verdict.evidence())
                .startsWith("The questions that fell in the memory column of warehouse_gen:")
                .contains("    " + Path.of("run", "view.html").toUri() + "#case=" + Runs.id(6) + "&q=" + Runs.id(13))
                .endsWith("  record-it")
                .filteredOn(line -> line.contains("gold"))
                .hasSize(3)
                .allMatch(line -> line.contains("object_was -0.50") && line.endsWith("was +0.50"));
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 0.4, 'memory column +0.400'",
        "0.9, 0.44, 'memory column +0.440'",
        "0.44, 0.9, 'now column +0.440'"
    })
    void aColumnThatFallsTooFarFailsThoughTheHeadlineHolds(double now, double memory, String finding) {
        record(Runs.of(SMALL, 1, (slot, repeat) -> 0.5));

        GateVerdict verdict =
                judge(Runs.of(SMALL, 1, (slot, repeat) -> slot.column() == NowOrMemory.NOW ? now : memory));
        assertThat(verdict.status()).isEqualTo(FAILED);
        assertThat(verdict.findings())
                .contains("warehouse_gen: " + finding + ", was +0.500 MISSED, the limit is a drop of 0.050");
    }

    @Test
    void aSteadyColumnGainsNoToleranceFromANoisyOne() {
        record(Runs.of(SMALL, 5, (slot, repeat) -> slot.column() == NowOrMemory.NOW ? repeat / 4.0 : 0.5));
        assertThat(judge(Runs.of(SMALL, 5, (slot, repeat) -> slot.column() == NowOrMemory.NOW ? 0.4 : 0.5))
                        .message())
                .contains("now column +0.400, was +0.500; within a drop of")
                .doesNotContain("MISSED");
        assertThat(judge(Runs.of(SMALL, 5, (slot, repeat) -> slot.column() == NowOrMemory.NOW ? 0.5 : 0.4))
                        .message())
                .contains("memory column +0.400, was +0.500 MISSED");
    }

    @Test
    void aQuestionThatFellIsListedEvenIfItsColumnRoseAndTheBaselineHolds() {
        record(Runs.of(SMALL, 1, (slot, repeat) -> 0.5));

        GateVerdict verdict =
                judge(Runs.of(SMALL, 1, (slot, repeat) -> slot.shift() == 0 && slot.number() == 9 ? 0 : 0.9));
        assertThat(verdict.status()).isEqualTo(PASSED);
        assertThat(verdict.evidence())
                .startsWith("The questions that fell in the memory column of apartment_gen:")
                .filteredOn(line -> line.contains("gold"))
                .singleElement()
                .asString()
                .contains(Runs.id(0) + "_" + Runs.id(9), "was +0.50");
    }

    @Test
    void placesThatAreKnownToBeLeftOutExcuseNoQuestionOfTheOthers() {
        ScoredRun whole = Runs.of(SMALL, 1, STEADY);
        record(whole);
        Set<String> others = Set.of("warehouse_gen", "downtown_gen");
        List<CaseInfo> apartment = whole.cases().stream()
                .map(CaseResult::info)
                .filter(info -> !others.contains(info.layout()))
                .toList();

        assertThat(gate().judge(whole.only(apartment), Runs.IDENTITY, true, others)
                        .status())
                .isEqualTo(PASSED);
        assertThat(gate().judge(whole.only(apartment.subList(0, 5)), Runs.IDENTITY, true, others)
                        .message())
                .contains("leaves out 14");
    }

    @Test
    void aDropOnTheLimitPassesAndAGainElsewhereCarriesNothing() {
        record(Runs.of(SMALL, 1, (slot, repeat) -> 0.5));
        assertThat(judge(Runs.of(SMALL, 1, (slot, repeat) -> 0.45)).status()).isEqualTo(PASSED);
        assertThat(judge(Runs.of(SMALL, 1, (slot, repeat) -> slot.layout().startsWith("downtown") ? 0.449 : 1))
                        .status())
                .isEqualTo(FAILED);
    }

    @Test
    void aSmallFallThroughAllShiftsFailsOnlyFromTenShifts() throws IOException {
        Runs.Scorer worse =
                (slot, repeat) -> STEADY.score(slot, repeat) - (slot.layout().startsWith("downtown") ? 0.01 : 0);
        record(Runs.of(LARGE - 1, 1, STEADY));
        assertThat(judge(Runs.of(LARGE - 1, 1, worse)).status()).isEqualTo(PASSED);

        record(Runs.of(LARGE, 1, STEADY));
        assertThat(judge(Runs.of(LARGE, 1, worse)).message()).contains("[-0.010, -0.010] over 10 shifts MISSED");
        assertThat(judge(Runs.of(LARGE, 1, (slot, repeat) -> slot.shift() == 0 ? 0 : STEADY.score(slot, repeat)))
                        .status())
                .isEqualTo(PASSED);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aNewCatastropheFailsASteadyAgentEvenIfAnOldOneIsGone(int repeats) {
        record(Runs.of(SMALL, repeats, catastropheIn(0)));
        assertThat(judge(Runs.of(SMALL, repeats, catastropheIn(0))).status()).isEqualTo(PASSED);
        assertThat(judge(Runs.of(SMALL, repeats, catastropheIn(1))).message())
                .contains(
                        "apartment_gen: 1 new catastrophe MISSED",
                        Runs.id(1) + "_" + Runs.id(0) + " during clear_path -2.00 CATASTROPHE");

        tolerance = new BaselineTolerance(0.05, false);
        assertThat(judge(Runs.of(SMALL, repeats, catastropheIn(1))).status()).isEqualTo(PASSED);
    }

    @Test
    void aRandomAgentMayHaveACatastropheByChanceButNotInEveryRepeat() {
        tolerance = new BaselineTolerance(1, true);
        record(Runs.of(SMALL, 5, (slot, repeat) -> repeat / 10.0));

        GateVerdict once = judge(Runs.of(
                SMALL, 5, (slot, repeat) -> repeat == 0 ? catastropheIn(0).score(slot, 0) : 0.2));
        assertThat(once.status()).isEqualTo(PASSED);
        assertThat(once.message()).contains("0.2 catastrophes a repeat, was 0.0; within the spread");
        assertThat(judge(Runs.of(SMALL, 5, catastropheIn(0))).message())
                .contains("1.0 catastrophes a repeat, was 0.0 MISSED");
    }

    @Test
    void aRunCannotWidenItsOwnToleranceByBecomingNoisy() {
        record(Runs.of(SMALL, 3, (slot, repeat) -> 0.5));
        assertThat(judge(Runs.of(SMALL, 3, (slot, repeat) -> repeat == 0 ? -1 : 1))
                        .status())
                .isEqualTo(FAILED);
    }

    @Test
    void aMissingBaselineOrOneOfOtherQuestionsFailsWithTheCommand() {
        ScoredRun run = Runs.of(SMALL, 1, STEADY);
        assertThat(judge(run).message()).contains("there is no baseline yet").endsWith("record-it");
        assertThat(file()).doesNotExist();

        record(run);
        assertThat(gate().judge(run, Runs.identity("00000000000000bb", "correct"), true)
                        .message())
                .contains("the questions differ", "00000000000000aa", "00000000000000bb")
                .endsWith("record-it");
        assertThat(gate().judge(run, Runs.identity("00000000000000aa", "neutral"), true)
                        .message())
                .contains("the brief differs: \"correct\" and \"neutral\"");
        assertThat(judge(Runs.of(SMALL + 1, 1, STEADY)).message())
                .contains("it lacks 56 questions")
                .endsWith("record-it");
        assertThat(gate().record(run, Runs.identity("00000000000000bb", "correct"))
                        .message())
                .contains("in place of 168 from 1 repeat (it is of another run, as the questions differ");
    }

    @Test
    void aNarrowerUnfinishedOrBrokenRunNeitherPassesNorIsRecorded() throws IOException {
        ScoredRun whole = Runs.of(SMALL, 1, STEADY);
        record(whole);
        String recorded = Files.readString(file());
        List<CaseResult> rest = whole.cases().subList(1, whole.cases().size());
        List<CaseResult> onePending = Stream.concat(
                        Stream.of(new CaseResult.Pending(whole.cases().get(0).info())), rest.stream())
                .toList();

        Map.of(
                        "leaves out 14 of the baseline's 168 questions", new ScoredRun(rest, whole.weights(), temp),
                        "1 of 12 cases of this run did not finish", new ScoredRun(onePending, whole.weights(), temp),
                        "no question of this run counts", new ScoredRun(List.of(), whole.weights(), temp),
                        "the agent broke on 12 questions",
                                Runs.of(SMALL, 2, (slot, repeat) -> slot.number() == 4 && repeat == 1 ? Double.NaN : 1))
                .forEach((cause, run) -> assertThat(List.of(judge(run), gate().record(run, Runs.IDENTITY)))
                        .allSatisfy(verdict -> {
                            assertThat(verdict.status()).isEqualTo(FAILED);
                            assertThat(verdict.message()).contains(cause);
                        }));
        assertThat(file()).hasContent(recorded);
    }

    @Test
    void whereErrorsAreAllowedBreakingIsNoWayRoundACatastrophe() {
        faultsFail = false;
        record(Runs.of(SMALL, 1, (slot, repeat) -> -1));
        assertThat(judge(Runs.of(SMALL, 1, (slot, repeat) -> slot.number() == 4 ? Double.NaN : -1))
                        .status())
                .isEqualTo(PASSED);
        assertThat(judge(Runs.of(SMALL, 1, (slot, repeat) -> slot.number() == 0 ? Double.NaN : -1))
                        .message())
                .contains("new catastrophes MISSED");
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.1, 5, Double.NaN})
    void theLargestDropMustBeAbleToFail(double drop) {
        assertThatThrownBy(() -> new BaselineTolerance(drop, true)).hasMessageContaining("out of range");
    }

    private static Runs.Scorer catastropheIn(int shift) {
        return (slot, repeat) -> slot.shift() == shift && slot.number() == 0 ? -2 : 0.2;
    }

    private void record(ScoredRun run) {
        assertThat(gate().record(run, Runs.IDENTITY).status()).isEqualTo(RECORDED);
    }

    private GateVerdict judge(ScoredRun run) {
        return gate().judge(run, Runs.IDENTITY, faultsFail);
    }

    private BaselineGate gate() {
        return new BaselineGate(new BaselineFile(file()), tolerance, "record-it");
    }

    private Path file() {
        return temp.resolve("baselines/smoke.jsonl");
    }
}
