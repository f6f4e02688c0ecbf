package io.github.stbench.core.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.scoring.FamilyAbility;
import io.github.stbench.core.scoring.NowOrMemory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How often a baseline fails a random agent, by simulation. */
class NoisyAgentTest {
    private static final double NOISE = 0.3;
    private static final int COMPARISONS = 200;

    private final Random random = new Random(1);

    @TempDir
    Path temp;

    enum Luck {
        /** Each question has its own. */
        BY_QUESTION(NOISE, 0, 0, 0),
        /** Half of the variance is shared by the questions of a case. */
        BY_CASE(NOISE, 0.5, 0, 0),
        /** One risky question in twenty is a catastrophe besides. */
        WITH_CATASTROPHES(NOISE, 0, 0.05, 0),
        /** The agent is steady, but one answer in twenty is plain wrong. */
        RARE_SLIPS(0, 0, 0, 0.05);

        final double noise;
        final double shared;
        final double harm;
        final double slips;

        Luck(double noise, double shared, double harm, double slips) {
            this.noise = noise;
            this.shared = shared;
            this.harm = harm;
            this.slips = slips;
        }
    }

    /** What an agent loses on each question of a column. */
    enum Change {
        NONE(0, 0),
        WORSE(0.2, 0.2),
        /** The headline stays as it was. */
        TRADES_MEMORY(-0.2, 0.2);

        final double now;
        final double memory;

        Change(double now, double memory) {
            this.now = now;
            this.memory = memory;
        }
    }

    @Test
    void aSmallSuiteRarelyFailsAnUnchangedAgentAndMostlyFailsAWorseOne() {
        againstOneBaseline(3);
    }

    @Tag("full")
    @Test
    void soDoesALargeOneWhereTheIntervalCountsToo() {
        againstOneBaseline(16);
    }

    private void againstOneBaseline(int shifts) {
        BaselineGate gate = record(shifts, 5, Luck.BY_QUESTION);
        assertThat(failures(gate, COMPARISONS, () -> run(shifts, 5, Luck.BY_QUESTION, Change.NONE)))
                .isLessThanOrEqualTo(10);
        assertThat(failures(gate, COMPARISONS, () -> run(shifts, 5, Luck.BY_QUESTION, Change.WORSE)))
                .isGreaterThanOrEqualTo(160);
        assertThat(failures(gate, COMPARISONS / 4, () -> run(shifts, 5, Luck.BY_QUESTION, Change.TRADES_MEMORY)))
                .isGreaterThanOrEqualTo(40);
    }

    @Test
    void norDoRareSlipsThatAPlaceWasSparedWhenItWasRecorded() {
        assertThat(failureRate(COMPARISONS / 2, 1, 5, 5, Luck.RARE_SLIPS, Change.NONE))
                .isLessThanOrEqualTo(0.05);
    }

    @Test
    void luckThatACasesQuestionsShareRaisesNoMoreAlarms() {
        assertThat(failureRate(COMPARISONS / 2, 3, 5, 5, Luck.BY_CASE, Change.NONE))
                .isLessThanOrEqualTo(0.05);
    }

    /** Prints the table in the documentation. */
    @Tag("full")
    @ParameterizedTest
    @CsvSource({"3, 2, 2", "3, 3, 3", "3, 5, 1", "3, 5, 5", "16, 3, 3"})
    void overManyBaselines(int shifts, int recorded, int compared) {

        for (Luck luck : Luck.values()) {
            double alarms = failureRate(2 * COMPARISONS, shifts, recorded, compared, luck, Change.NONE);
            double caught = failureRate(COMPARISONS, shifts, recorded, compared, luck, Change.WORSE);
            double traded = failureRate(COMPARISONS, shifts, recorded, compared, luck, Change.TRADES_MEMORY);
            System.out.printf(
                    Locale.ROOT,
                    "%d shifts, repeats %d and %d, %s: unchanged %.3f, worse %.3f, trades memory %.3f%n",
                    shifts,
                    recorded,
                    compared,
                    luck,
                    alarms,
                    caught,
                    traded);
            assertThat(alarms).isLessThanOrEqualTo(0.05);
            if (luck == Luck.BY_QUESTION && compared >= 3) {
                assertThat(caught).isGreaterThanOrEqualTo(0.8);
            }
        }
    }

    /** Every build meets the same baseline, which may have been a lucky one. */
    @Tag("full")
    @Test
    void fewBaselinesAreUnluckyOnes() {
        long[] alarms = LongStream.generate(() ->
                        failures(record(3, 5, Luck.BY_CASE), COMPARISONS, () -> run(3, 5, Luck.BY_CASE, Change.NONE)))
                .limit(30)
                .sorted()
                .toArray();
        System.out.println("false alarms in " + COMPARISONS + " runs, by baseline: " + Arrays.toString(alarms));
        assertThat(alarms[26]).isLessThanOrEqualTo(COMPARISONS / 20);
    }

    /** With a new baseline for each comparison. */
    private double failureRate(int trials, int shifts, int recorded, int compared, Luck luck, Change change) {
        return IntStream.range(0, trials)
                .mapToLong(
                        trial -> failures(record(shifts, recorded, luck), 1, () -> run(shifts, compared, luck, change)))
                .average()
                .orElseThrow();
    }

    private static long failures(BaselineGate gate, int comparisons, Supplier<ScoredRun> runs) {
        return Stream.generate(runs)
                .limit(comparisons)
                .filter(run -> gate.judge(run, Runs.IDENTITY, true).status() == GateVerdict.VerdictStatus.FAILED)
                .count();
    }

    private BaselineGate record(int shifts, int repeats, Luck luck) {
        BaselineGate gate = new BaselineGate(
                new BaselineFile(temp.resolve("baseline.jsonl")),
                new BaselineTolerance(BaselineTolerance.DEFAULT_DROP, true),
                "record-it");
        assertThat(gate.record(run(shifts, repeats, luck, Change.NONE), Runs.IDENTITY)
                        .status())
                .isEqualTo(GateVerdict.VerdictStatus.RECORDED);
        return gate;
    }

    private ScoredRun run(int shifts, int repeats, Luck luck, Change change) {
        double[] byPlay = DoubleStream.generate(random::nextGaussian)
                .limit(4L * shifts * repeats)
                .toArray();
        return Runs.of(shifts, repeats, (slot, repeat) -> {
            if (FamilyAbility.named(slot.family()).canHarm() && random.nextDouble() < luck.harm) {
                return -2;
            }
            if (luck.slips > 0 && random.nextDouble() < luck.slips) {
                return -1;
            }
            double loss = slot.column() == NowOrMemory.NOW ? change.now : change.memory;
            double skill = 0.1 * ((slot.shift() + 3 * slot.number()) % 5) + 0.1;
            double noise = Math.sqrt(luck.shared) * byPlay[slot.shift() * repeats + repeat]
                    + Math.sqrt(1 - luck.shared) * random.nextGaussian();
            return Math.max(-1, skill - loss + luck.noise * noise);
        });
    }
}
