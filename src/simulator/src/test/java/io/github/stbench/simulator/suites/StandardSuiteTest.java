package io.github.stbench.simulator.suites;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.scoring.FamilyAbility;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.simulator.suites.Generated.Row;
import io.github.stbench.simulator.validity.GateStrictness;
import io.github.stbench.simulator.validity.ValidityCheck;
import io.github.stbench.simulator.validity.ValidityReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandardSuiteTest {
    static final List<String> FAMILIES_BY_JOB = Map.of(
                    "vacuum", "clear_path open_heading tangle_ahead ego_mem object_where task_things",
                    "helper",
                            "clear_path open_heading closest_approach approach_mem ego_now ego_mem way_to object_where task_things",
                    "amr", "closest_approach approach_mem closest_person ego_now ego_mem task_things",
                    "drone", "clear_path ego_mem")
            .entrySet()
            .stream()
            .flatMap(job -> Stream.of(job.getValue().split(" ")).map(family -> job.getKey() + " " + family))
            .toList();

    @Test
    void listsThirtySixCasesOfSixteenShiftsForEachJob(@TempDir Path cache) {
        assertThat(SuiteResolver.named("standard", 5, cache).cases().stream().collect(groupingBy(CaseInfo::job)))
                .hasSize(4)
                .allSatisfy((job, cases) -> {
                    assertThat(cases.stream().collect(groupingBy(CaseInfo::length, counting())))
                            .containsOnly(entry("short", 16L), entry("medium", 16L), entry("long", 4L));
                    assertThat(cases.stream().map(CaseInfo::shiftId).distinct()).hasSize(16);
                });
    }

    @Nested
    @Tag("full")
    class DefaultSeed {
        private static Generated standard;

        @BeforeAll
        static void generate(@TempDir Path cache) {
            standard = Generated.of("standard", SuiteResolver.DEFAULT_SEED, cache);
        }

        @Test
        void asksAsMuchAsTheOfficialSetAndFillsEveryCell() {
            List<Row> rows = standard.rows();

            assertThat(rows).hasSizeGreaterThanOrEqualTo(1761);
            assertThat(rows.stream().map(row -> row.source().info().robot() + " " + row.family()))
                    .hasSameElementsAs(FAMILIES_BY_JOB);
            assertThat(rows.stream()
                            .collect(groupingBy(
                                    row -> List.of(
                                            row.source().info().job(),
                                            FamilyAbility.named(row.family()).ability(),
                                            row.gold().labels().scope()),
                                    counting())))
                    .allSatisfy(
                            (cell, count) -> assertThat(count).as("%s", cell).isGreaterThanOrEqualTo(20));
        }

        @Test
        void aboutAFifthOfTheThingsToRememberWereNeverSeen() {
            assertThat(share(Set.of("ego_mem", "way_to", "object_where"), Row::isUnknown))
                    .isBetween(0.15, 0.25);
        }

        /** Only a walker's motion puts such a question in the memory column. */
        @Test
        void aThirdOfTheApproachesAreOfSomeoneWalking() {
            assertThat(share(
                            Set.of("closest_approach"),
                            row -> row.gold().labels().scope() == NowOrMemory.MEMORY))
                    .isGreaterThanOrEqualTo(1.0 / 3);
        }

        @Test
        void goldsAgreeWithTheTrueScenes() {
            assertThat(standard.audit()).hasSize(11);
            assertThat(standard.auditCatchesSpoiltGoldsOf("way_to")).isTrue();
        }

        @Test
        void passesEveryGate() {
            ValidityReport report = ValidityCheck.run(
                    standard.suite(),
                    standard.suite().cases(),
                    Runtime.getRuntime().availableProcessors(),
                    ProgressListener.SILENT);

            assertThat(report.groups()).hasSameSizeAs(FAMILIES_BY_JOB);
            assertThat(report.failures(GateStrictness.EVIDENCE)).isEmpty();
        }

        /** Users' gates and baselines rest on these bytes. They change only with the version. */
        @Test
        void questionsAndGoldsAreThoseOfThisVersion() throws IOException {
            assertThat(standard.hash()).isEqualTo("bf4372cd05ac5290b46e5f6a379cd14ef58f95a2d06e9e5cf19ef8a37dcc76f3");
        }

        private static double share(Set<String> families, Predicate<Row> holds) {
            return standard.rows().stream()
                    .filter(row -> families.contains(row.family()))
                    .mapToDouble(row -> holds.test(row) ? 1 : 0)
                    .average()
                    .orElseThrow();
        }
    }
}
