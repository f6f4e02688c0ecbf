package io.github.stbench.episodes.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import io.github.stbench.episodes.junit.Fixtures.Costly;
import io.github.stbench.episodes.junit.Fixtures.Crashes;
import io.github.stbench.episodes.junit.Fixtures.Demanding;
import io.github.stbench.episodes.junit.Fixtures.Flaky;
import io.github.stbench.episodes.junit.Fixtures.GateAlone;
import io.github.stbench.episodes.junit.Fixtures.Hangs;
import io.github.stbench.episodes.junit.Fixtures.Inherits;
import io.github.stbench.episodes.junit.Fixtures.Modest;
import io.github.stbench.episodes.junit.Fixtures.Off;
import io.github.stbench.episodes.junit.engine.EpisodesEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Event;
import org.junit.platform.testkit.engine.Events;

class EpisodesTest {
    private static final String FIXTURE = Fixtures.class.getName() + "$";

    @Test
    void aFailedTaskIsAResultAndARateOnTheLimitPasses() {
        Events tests = run(selectClass(Modest.class), selectClass(Inherits.class));

        assertThat(names(tests.succeeded())).containsExactly("task_01-red", "task_03-sandwich", "gate");
        assertThat(tests.reportingEntryPublished()
                        .map(event ->
                                event.getRequiredPayload(ReportEntry.class).getKeyValuePairs()))
                .containsExactly(
                        Map.of("passed", "false", "reason", "binned"), Map.of("passed", "true", "reason", "done"));
        assertThat(tests.started()
                        .map(event -> event.getTestDescriptor().getTags().stream()
                                .map(TestTag::getName)
                                .toList()))
                .containsOnly(List.of("stbench", "slow"));
        Path out = Path.of("target/stbench", Inherits.class.getName(), "episodes");
        assertThat(out.resolve("view.html")).content().contains("03-sandwich");
        assertThat(out.resolve("scorecard.txt")).content().contains("1/2 50%");
    }

    @Test
    void aRateBelowTheLimitFailsTheGateAndNamesTheTasks() {
        Events tests = run(selectClass(Demanding.class));

        assertThat(names(tests.failed())).containsExactly("gate");
        assertThat(failure(tests))
                .contains("passed 1 of 2 tasks", "minPassRate = 0.51", "01-red: the bin holds nothing", "view.html")
                .doesNotContain("sandwich");
    }

    @Test
    void theGatePlaysEveryTaskEvenWhenNoneIsSelected() {
        Events tests = run(selectMethod(GateAlone.class, "task_03-sandwich"), selectMethod(GateAlone.class, "gate"));

        assertThat(names(tests.started())).containsExactly("task_03-sandwich", "gate");
        assertThat(failure(tests)).contains("passed 1 of 2 tasks");
    }

    @Test
    void aCrashFailsItsTestAndAnyGateAndStaysFailedOnARerun() {
        Events first = run(selectClass(Crashes.class));
        Events rerun = run(first.failed()
                .map(event -> selectUniqueId(event.getTestDescriptor().getUniqueId()))
                .toArray(DiscoverySelector[]::new));

        assertThat(names(first.failed())).containsExactly("task_03-sandwich", "gate");
        assertThat(failure(first)).contains("IllegalStateException: cold [2J start");
        assertThat(names(rerun.started())).isEqualTo(names(rerun.failed())).containsExactly("task_03-sandwich", "gate");
        assertThat(Flaky.runs).hasValue(2);
    }

    @Test
    void aHangFailsItsTestAndAnyGate() {
        assertThat(names(run(selectClass(Hangs.class)).failed())).containsExactly("task_10-stop", "gate");
    }

    @Test
    void aDisabledClassPlaysNothing() {
        Events tests = run(selectClass(Off.class));

        assertThat(names(tests.skipped())).containsExactly("task_10-stop", "gate");
        assertThat(Path.of("target/stbench", Off.class.getName())).doesNotExist();
    }

    @Test
    void aNestedClassRunsOnceWithTheOneAroundIt() {
        assertThat(names(run(selectClass(Fixtures.Holder.class)).failed())).containsExactly("gate");
        assertThat(names(run(selectClass(Fixtures.Holder.class), selectClass(Fixtures.Holder.Member.class))
                        .started()))
                .containsExactly("task_01-red", "gate");
    }

    @Test
    void jupitersConditionsAndTagsHoldForAnInnerClass() {
        Events tests = run(selectClass(Fixtures.NeedsAGpu.class));

        assertThat(names(tests.skipped())).containsExactly("task_10-stop", "gate");
        assertThat(tests.skipped().map(event -> event.getTestDescriptor().getTags()))
                .allMatch(tags -> tags.contains(TestTag.create("gpu")));
    }

    @ParameterizedTest
    @CsvSource({
        "Empty, no task of bakeoff is selected",
        "Brainless, one of brain and named",
        "SetsUp, would ignore @BeforeAll on SetsUp.load",
        "Misspelt, did you mean stop",
        "InPercent, from 0 to 1",
        "NotANumber, from 0 to 1"
    })
    void aWrongDeclarationFailsTheGateWithItsCause(String fixture, String cause) {
        Events tests = run(selectClass(FIXTURE + fixture));

        assertThat(names(tests.started())).containsExactly("gate");
        assertThat(failure(tests)).contains(cause);
    }

    @Test
    void aLanguageModelIsTaggedAndNotCalledWithoutACap() {
        Events tests = run(selectClass(Costly.class));

        assertThat(names(tests.failed())).hasSize(2);
        assertThat(tests.failed()
                        .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                                .getThrowable()
                                .orElseThrow()
                                .getMessage()))
                .allMatch(message -> message.contains("-Dstbench.maxUsd="));
        assertThat(tests.started()
                        .map(event -> event.getTestDescriptor().getTags().toString()))
                .allMatch(tags -> tags.contains("llm"));
    }

    private static Events run(DiscoverySelector... selectors) {
        var results =
                EngineTestKit.engine(EpisodesEngine.ID).selectors(selectors).execute();
        results.containerEvents()
                .assertStatistics(containers -> containers.failed(0).aborted(0));
        return results.testEvents();
    }

    private static List<String> names(Events events) {
        return events.map(Event::getTestDescriptor)
                .map(TestDescriptor::getLegacyReportingName)
                .toList();
    }

    private static String failure(Events tests) {
        return tests.failed()
                .list()
                .get(0)
                .getRequiredPayload(TestExecutionResult.class)
                .getThrowable()
                .orElseThrow()
                .getMessage();
    }
}
