package io.github.stbench.junit;

import static io.github.stbench.junit.Launch.CASE;
import static io.github.stbench.junit.Launch.CASES;
import static io.github.stbench.junit.Launch.QUESTION;
import static io.github.stbench.junit.Launch.QUESTIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks;
import io.github.stbench.junit.fixtures.Benchmarks.GatedTestCase;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.engine.support.descriptor.MethodSource;

class TreeTest {
    @TempDir
    Path out;

    @Test
    void aFullRunIsItsQuestionsThenItsGatesAndOneTable() {
        Launch.Seen seen = new Launch(out).run(GatedTestCase.class);

        assertThat(seen.passed())
                .hasSize(QUESTIONS + 2)
                .doesNotHaveDuplicates()
                .startsWith(QUESTION)
                .endsWith("gate_1", "gate_2");
        assertThat(seen.displayNames())
                .startsWith("k4 clear_path +0.00")
                .contains("end object_where +1.00")
                .endsWith("gate 2: lead over always-unknown at least +0.000 in apartment, memory column");
        assertThat(seen.printed()).containsOnlyOnce("SpatiotemporalBench: ").doesNotContain(QUESTION);

        Path folder = out.resolve(GatedTestCase.class.getName());
        assertThat(JsonFiles.document(folder.resolve("results.json"))
                        .get("rows")
                        .list())
                .hasSize(QUESTIONS);
        assertThat(folder.resolve("results.md")).content().contains("## Layout apartment_a");
    }

    @Test
    void everyTestHasTheSourceThatSurefireNeeds() {
        assertThat(new Launch(out).run(GatedTestCase.class).tests().started().map(event -> event.getTestDescriptor()))
                .isNotEmpty()
                .allSatisfy(test -> assertThat(test.getSource())
                        .contains(MethodSource.from(GatedTestCase.class.getName(), test.getLegacyReportingName())));
    }

    @Test
    void aQuestionCarriesItsScoreAndCatastropheFlagButKeepsItsName() {
        Launch.Seen idle = new Launch(out).run(Benchmarks.UngatedTestCase.class);
        Launch.Seen reckless = new Launch(out)
                .agent(Agents.Reckless.class)
                .set("stbench.print", "Questions")
                .run(Benchmarks.UngatedTestCase.class);

        assertThat(reckless.passed()).isEqualTo(idle.passed());
        assertThat(reckless.displayNames()).anyMatch(name -> name.matches("k\\d+ \\w+ -[23]\\.00 CATASTROPHE"));
        List<Map<String, String>> entries = reckless.tests()
                .reportingEntryPublished()
                .map(event -> event.getRequiredPayload(ReportEntry.class).getKeyValuePairs())
                .toList();
        assertThat(entries)
                .hasSize(QUESTIONS)
                .anyMatch(entry -> entry.get("catastrophe").equals("true"));
        assertThat(entries.get(0))
                .isEqualTo(Map.of(
                        "score",
                        "-1.0",
                        "catastrophe",
                        "false",
                        "outcome",
                        "wrong",
                        "answer",
                        "50.00 m",
                        "gold",
                        "5.00 m"));
        assertThat(reckless.printed()).contains(QUESTION + " k4 clear_path -1.00: answer 50.00 m; gold 5.00 m");
    }

    @Test
    void parallelCasesGiveTheSameTestsInTheSameOrder() {
        Launch launch = new Launch(out).agent(Agents.Reckless.class);
        assertThat(launch.run(GatedTestCase.class).displayNames())
                .isEqualTo(launch.set("stbench.workers", 4)
                        .run(GatedTestCase.class)
                        .displayNames());
    }

    @Test
    void discoveryBuildsNoAgentAndWritesNothing() {
        int built = Agents.BUILT.get();
        Launch launch = new Launch(out).set("stbench.cache", out.resolve("cache"));

        TestDescriptor ofFolder = launch.discover(selectClass(GatedTestCase.class))
                .getChildren()
                .iterator()
                .next();
        TestDescriptor ofSuite = launch.set("stbench.data", "")
                .discover(selectClass(GatedTestCase.class))
                .getChildren()
                .iterator()
                .next();

        assertThat(ofFolder.getChildren())
                .hasSize(CASES + 2)
                .first()
                .extracting(TestDescriptor::getDisplayName)
                .isEqualTo(CASE);
        assertThat(ofSuite.getChildren())
                .filteredOn(TestDescriptor::isContainer)
                .hasSizeGreaterThanOrEqualTo(3)
                .allMatch(node -> node.getChildren().isEmpty());
        assertThat(Agents.BUILT).hasValue(built);
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void aDisabledClassSkipsEachCaseAndGateWithItsReason() {
        int built = Agents.BUILT.get();
        for (Class<?> disabled : List.of(Benchmarks.DisabledTestCase.class, Benchmarks.JupiterDisabledTestCase.class)) {
            Launch.Seen seen = new Launch(out).run(disabled);
            assertThat(seen.ran()).isEmpty();
            assertThat(seen.skipped()).hasSizeGreaterThan(CASES).contains(CASE + "_run", "gate_1");
            assertThat(seen.tests().skipped().map(event -> event.getRequiredPayload(String.class)))
                    .containsOnly("on holiday");
        }
        assertThat(Agents.BUILT).hasValue(built);
    }

    @Test
    void aRunStartsAfreshUnlessToldToResume() {
        new Launch(out).run(GatedTestCase.class);
        int built = Agents.BUILT.get();

        assertThat(new Launch(out)
                        .set("stbench.resume", "TRUE")
                        .run(GatedTestCase.class)
                        .passed())
                .hasSize(QUESTIONS + 2);
        assertThat(Agents.BUILT).hasValue(built);

        new Launch(out).set("stbench.resume", false).run(GatedTestCase.class);
        assertThat(Agents.BUILT).hasValue(built + CASES);
    }
}
