package io.github.stbench.core.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.scoring.Family;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How often a baseline fails a random agent, by simulation. Each question's score has a standard deviation of 0.3. */
class NoisyAgentTest {
    private static final double NOISE = 0.3;
    private static final double WORSE = 0.2;
    private static final int COMPARISONS = 200;

    private final Random random = new Random(1);

    @TempDir
    Path temp;

    enum Luck {
        /** Each question has its own. */
        BY_QUESTION(0, 0),
        /** Half of the variance is shared by the questions of a case. */
        BY_CASE(0.5, 0),
        /** One risky question in twenty is a catastrophe besides. */
        WITH_CATASTROPHES(0, 0.05);

        final double shared;
        final double harm;

        Luck(double shared, double harm) {
            this.shared = shared;
            this.harm = harm;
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
        assertThat(failures(gate, COMPARISONS, () -> run(shifts, 5, Luck.BY_QUESTION, 0)))
                .isLessThanOrEqualTo(10);
        assertThat(failures(gate, COMPARISONS, () -> run(shifts, 5, Luck.BY_QUESTION, WORSE)))
                .isGreaterThanOrEqualTo(160);
    }

    @Test
    void luckThatACasesQuestionsShareRaisesNoMoreAlarms() {
        assertThat(failureRate(COMPARISONS / 2, 3, 5, 5, Luck.BY_CASE, 0)).isLessThanOrEqualTo(0.05);
    }

    /** Prints the table in the documentation. */
    @Tag("full")
    @ParameterizedTest
    @CsvSource({"3, 2, 2", "3, 3, 3", "3, 5, 1", "3, 5, 5", "16, 3, 3"})
    void overManyBaselines(int shifts, int recorded, int compared) {

        for (Luck luck : Luck.values()) {
            double alarms = failureRate(2 * COMPARISONS, shifts, recorded, compared, luck, 0);
            double caught = failureRate(COMPARISONS, shifts, recorded, compared, luck, WORSE);
            System.out.printf(
                    Locale.ROOT,
                    "%d shifts, repeats %d and %d, %s: unchanged %.3f, worse %.3f%n",
                    shifts,
                    recorded,
                    compared,
                    luck,
                    alarms,
                    caught);
            assertThat(alarms).isLessThanOrEqualTo(0.05);
            if (luck == Luck.BY_QUESTION && compared >= 3) {
                assertThat(caught).isGreaterThanOrEqualTo(0.8);
            }
        }
    }

    /** With a new baseline for each comparison. */
    private double failureRate(int trials, int shifts, int recorded, int compared, Luck luck, double loss) {
        return IntStream.range(0, trials)
                .mapToLong(
                        trial -> failures(record(shifts, recorded, luck), 1, () -> run(shifts, compared, luck, loss)))
                .average()
                .orElseThrow();
    }

    private static long failures(BaselineGate gate, int comparisons, Supplier<ScoredRun> runs) {
        return Stream.generate(runs)
                .limit(comparisons)
                .filter(run -> gate.judge(run, Runs.IDENTITY, true).status() == Verdict.Status.FAILED)
                .count();
    }

    private BaselineGate record(int shifts, int repeats, Luck luck) {
        BaselineGate gate = new BaselineGate(
                new BaselineFile(temp.resolve("baseline.jsonl")),
                new Tolerance(Tolerance.DEFAULT_DROP, true),
                "record-it");
        assertThat(gate.record(run(shifts, repeats, luck, 0), Runs.IDENTITY).status())
                .isEqualTo(Verdict.Status.RECORDED);
        return gate;
    }

    private ScoredRun run(int shifts, int repeats, Luck luck, double loss) {
        double[] byPlay = DoubleStream.generate(random::nextGaussian)
                .limit(4L * shifts * repeats)
                .toArray();
        return Runs.of(shifts, repeats, (slot, repeat) -> {
            if (Family.named(slot.family()).canHarm() && random.nextDouble() < luck.harm) {
                return -2;
            }
            double skill = 0.1 * ((slot.shift() + 3 * slot.number()) % 5) + 0.1;
            double noise = Math.sqrt(luck.shared) * byPlay[slot.shift() * repeats + repeat]
                    + Math.sqrt(1 - luck.shared) * random.nextGaussian();
            return Math.max(-1, skill - loss + NOISE * noise);
        });
    }
}
