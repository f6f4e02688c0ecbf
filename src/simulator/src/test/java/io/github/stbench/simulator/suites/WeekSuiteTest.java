package io.github.stbench.simulator.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Query;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.scoring.AgeBand;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteOverrides;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.simulator.validity.GateStrictness;
import io.github.stbench.simulator.validity.ValidityCheck;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeekSuiteTest {
    private static final Set<String> OF_HISTORY = Set.of("object_was", "area_changes", "look_first", "last_seen");

    @Test
    void eachRobotHasTenShiftsOfOneCase(@TempDir Path cache) {
        List<CaseInfo> cases = SuiteResolver.named("week", 1, cache).cases();

        assertThat(cases.stream().collect(Collectors.groupingBy(CaseInfo::robot, Collectors.counting())))
                .isEqualTo(Map.of("helper", 10L, "amr", 10L));
        assertThat(cases).extracting(CaseInfo::shiftId).doesNotHaveDuplicates();
    }

    @Test
    void eachChangeIsAnotherSuite(@TempDir Path cache) {
        assertThat(Stream.of(
                                changes(null, null),
                                changes(8, null),
                                changes(9, null),
                                changes(8, 0.5),
                                changes(null, 0.5))
                        .map(changes ->
                                SuiteResolver.named("week", 1, changes, cache).folder()))
                .doesNotHaveDuplicates();
        assertThat(SuiteResolver.named("standard", 1, changes(2, null), cache).cases())
                .extracting(CaseInfo::id)
                .doesNotHaveDuplicates();
    }

    @Test
    void whatCannotBeMadeIsRefusedAtOnce(@TempDir Path cache) {
        assertThatThrownBy(() -> SuiteResolver.named("week", 1, changes(101, null), cache))
                .hasMessageContaining("at most 100 tasks");
        assertThatThrownBy(() -> SuiteResolver.named("smoke", 1, changes(7, null), cache))
                .hasMessageContaining("choose the suite week");
        assertThatThrownBy(() -> SuiteResolver.named("official", 1, changes(2, null), cache))
                .hasMessageContaining("is not generated");
        assertThatThrownBy(() -> changes(0, null)).hasMessageContaining("1 task or more");
        assertThatThrownBy(() -> changes(null, 25.0)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> changes(null, Double.NaN)).hasMessageContaining("from 0 to 1");
    }

    private static SuiteOverrides changes(Integer tasks, Double moving) {
        return new SuiteOverrides(Optional.empty(), Optional.ofNullable(tasks), Optional.ofNullable(moving));
    }

    /** The tote robot's first shift of the default seed. */
    @Nested
    @Tag("full")
    class OneShift {
        private static Generated week;

        @BeforeAll
        static void generate(@TempDir Path cache) {
            Suite suite = SuiteResolver.named("week", SuiteResolver.DEFAULT_SEED, cache);
            List<CaseInfo> first = suite.cases().stream()
                    .filter(info -> info.robot().equals("amr"))
                    .limit(1)
                    .toList();
            week = new Generated(
                    suite,
                    List.of(Dataset.open(suite.prepare(first, ProgressListener.SILENT))
                            .read(first.get(0))));
        }

        @Test
        void spansSevenDaysAndIsDarkerAtDuskThanByDay() throws IOException {
            Case shift = week.cases().get(0);
            List<LocalDateTime> starts = shift.timeline().tasks().stream()
                    .map(task -> shift.window().clockAt(shift.timeline().times().get(task.k0())))
                    .toList();

            assertThat(shift.frames()).hasSizeGreaterThanOrEqualTo(1500);
            assertThat(starts).hasSize(28).isSorted();
            assertThat(starts.stream().map(LocalDateTime::toLocalDate).distinct())
                    .hasSize(7);
            assertThat(starts.get(2).getHour()).isBetween(17, 18);
            assertThat(greenAtTheStartOf(shift, 2)).isLessThan(0.85 * greenAtTheStartOf(shift, 1));
        }

        @Test
        void asksAboutHistoryAndAtEveryAge() {
            assertThat(week.rows()).extracting(Generated.Row::family).containsAll(OF_HISTORY);
            assertThat(week.rows())
                    .extracting(row -> row.gold().labels().ageBand())
                    .containsAll(AgeBand.words());
            assertThat(week.cases().get(0).rig().job().families()).containsAll(OF_HISTORY);
        }

        @Test
        void eachTextParsesToItsSlotsAndEachGoldEarnsFullCredit() {
            assertThat(week.rows()).allSatisfy(row -> {
                assertThat(Query.parse(row.question().text(), row.question().answerType()))
                        .contains(SmokeSuiteTest.meaning(row));
                assertThat(row.gold().grade(row.gold().answer()).score()).isCloseTo(1, within(1e-9));
            });
        }

        @Test
        void goldsAgreeWithTheTrueScene() {
            assertThat(week.audit()).containsAll(OF_HISTORY);
            assertThat(OF_HISTORY).allMatch(week::auditCatchesSpoiltGoldsOf);
        }

        @Test
        void contentIsThatOfThisVersion() {
            assertThat(Digests.of(
                            week.suite().folder(), List.of(week.cases().get(0).info())))
                    .isEqualTo(new Digests(
                            "79781511666c2d48", "8b4a80eeae6c2a51", "1898f0da88e03160", "3fa640df096ef5ea"));
        }

        /** Every task starts from the same pose. */
        private static double greenAtTheStartOf(Case shift, int task) throws IOException {
            BufferedImage picture = ImageIO.read(shift.files()
                    .picture(shift.timeline().tasks().get(task).k0())
                    .toFile());
            return IntStream.of(picture.getRaster()
                            .getSamples(0, 0, picture.getWidth(), picture.getHeight(), 1, (int[]) null))
                    .average()
                    .orElseThrow();
        }
    }

    @Test
    @Tag("full")
    void theDefaultSeedPassesEveryGateAndTheAudit(@TempDir Path cache) {
        Generated week = Generated.of("week", SuiteResolver.DEFAULT_SEED, cache);

        assertThat(week.audit()).hasSize(14);
        assertThat(ValidityCheck.run(week.suite(), week.suite().cases(), 2, ProgressListener.SILENT)
                        .failures(GateStrictness.EVIDENCE))
                .isEmpty();
    }
}
