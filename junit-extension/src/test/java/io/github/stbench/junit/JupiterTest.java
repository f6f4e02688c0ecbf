package io.github.stbench.junit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import io.github.stbench.core.results.StoredRun;
import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks.GatedTestCase;
import io.github.stbench.junit.fixtures.JupiterCases;
import io.github.stbench.junit.fixtures.JupiterCases.BothTestCase;
import io.github.stbench.junit.fixtures.JupiterCases.InjectedTestCase;
import io.github.stbench.junit.fixtures.JupiterCases.OptionsTestCase;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.testkit.engine.Event;

class JupiterTest {
    private static final String TAKES = "takes(RunResult)";

    @TempDir
    Path out;

    @Test
    void oneRunGivesTheEnginesTestsEntriesAndFilesAndIsInjectedToo() {
        Launch.Seen engine = new Launch(out).run(GatedTestCase.class);
        int built = Agents.BUILT.get();
        Launch.Seen seen = jupiter().run(BothTestCase.class);

        assertThat(Agents.BUILT).hasValue(built + Launch.CASES);
        assertThat(seen.passed()).hasSize(Launch.QUESTIONS + 4).containsSequence(engine.displayNames());
        assertThat(entries(seen)).hasSize(Launch.QUESTIONS).isEqualTo(entries(engine));
        assertThat(seen.printed()).containsOnlyOnce("SpatiotemporalBench: ");
        assertThat(JupiterCases.GIVEN.get().folder()).isEqualTo(out.resolve(BothTestCase.class.getName()));
        assertThat(StoredRun.open(JupiterCases.GIVEN.get().folder()).results().rows())
                .isEqualTo(StoredRun.open(out.resolve(GatedTestCase.class.getName()))
                        .results()
                        .rows());
    }

    @Test
    void theBuildersOptionsAndTheClasssBaselineHold() {
        Launch launch = jupiter().set("stbench.data", "");
        Launch.Seen seen = launch.run(OptionsTestCase.class);

        assertThat(seen.ran()).hasSize(8 + 1);
        assertThat(seen.printed()).contains("means of 2 repeats");
        assertThat(seen.failed().get("baseline")).hasMessageContaining("there is no baseline yet");
        assertThat(seen.failed().values())
                .anyMatch(failure -> failure.getMessage().contains("CATASTROPHE")
                        && failure.getMessage().contains("view.html#case=b54c"));
        assertThat(launch.set("stbench.baseline.update", true)
                        .run(OptionsTestCase.class)
                        .skipped())
                .containsExactly("baseline");
        assertThat(launch.set("stbench.baseline.update", false)
                        .run(OptionsTestCase.class)
                        .passed())
                .contains("baseline");
    }

    @Test
    void aRerunGetsTheFirstVerdict() {
        Agents.BreaksOnce.ARMED.set(true);
        Launch launch = jupiter().agent(Agents.BreaksOnce.class);
        List<Event> failed = launch.run(BothTestCase.class).tests().failed().list();

        assertThat(failed)
                .hasSize(5)
                .allSatisfy(event -> assertThat(launch.run(
                                        selectUniqueId(event.getTestDescriptor().getUniqueId()))
                                .failed())
                        .hasSize(1));
    }

    @Test
    void aSuppliedAgentNeverInheritsScores() {
        jupiter().run(InjectedTestCase.class);
        int built = Agents.BUILT.get();
        jupiter().set("stbench.resume", true).run(InjectedTestCase.class);
        assertThat(Agents.BUILT).hasValue(built + Launch.CASES);
    }

    @Test
    void eachArgumentOfAParameterizedClassHasItsOwnRun() {
        Launch.Seen seen = jupiter().run(JupiterCases.TwoAgentsTestCase.class);
        assertThat(seen.passed()).hasSize(1);
        assertThat(seen.failed()).hasSize(1);
        assertThat(out.resolve(JupiterCases.TwoAgentsTestCase.class.getName() + "-2"))
                .isDirectory();
    }

    @ParameterizedTest
    @CsvSource({"stbench.case, " + Launch.CASE, "stbench.shard, 1/7"})
    void aTestOfTheWholeRunIsSkippedWhenSettingsLeaveNoPlaceWhole(String setting, String value) {
        assertThat(jupiter().set(setting, value).run(InjectedTestCase.class).skipped())
                .containsExactly(TAKES);
    }

    static Stream<Arguments> unsound() {
        return Stream.of(
                Arguments.of(Agents.ThrowsAtStepFive.class.getName(), "lens cap on"),
                Arguments.of(Agents.BadAnswers.class.getName(), "cannot hold NaN"),
                Arguments.of(Agents.LeakyFactory.class.getName(), "model still loaded"),
                Arguments.of("com.example.Misspelt", "there is no class or system"));
    }

    @ParameterizedTest
    @MethodSource("unsound")
    void aTestIsNeverGivenAnUnsoundRun(String system, String cause) {
        assertThat(jupiter()
                        .set("stbench.system", system)
                        .run(InjectedTestCase.class)
                        .failed()
                        .get(TAKES))
                .hasMessageContaining(cause);
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of(JupiterCases.InjectedSeedTestCase.class, "is still empty when its Benchmark is built"),
                Arguments.of(JupiterCases.SingletonTestCase.class, "the same agent twice"),
                Arguments.of(JupiterCases.UnregisteredTestCase.class, "this benchmark is not registered"),
                Arguments.of(JupiterCases.TwoBenchmarksTestCase.class, "has two benchmarks"),
                Arguments.of(JupiterCases.UnreportedGateTestCase.class, "nothing reports the @Gate"),
                Arguments.of(JupiterCases.OtherFactoryTestCase.class, "nothing reports the @Gate"),
                Arguments.of(JupiterCases.LatencyTestCase.class, "a supplier cannot leave this JVM"),
                Arguments.of(JupiterCases.AnnotatedTooTestCase.class, "keep one"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeFailsWithItsFix(Class<?> testClass, String message) {
        Launch.Seen seen = jupiter().attempt(selectClass(testClass));
        assertThat(Stream.concat(seen.tests().failed().stream(), seen.containers().failed().stream()))
                .singleElement()
                .extracting(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow()
                        .getMessage())
                .asString()
                .contains(message);
    }

    @Test
    void anAgentsTextStaysTextInFailuresAndOnTheConsole() {
        Launch.Seen seen = jupiter()
                .agent(Agents.Shouts.class)
                .set("stbench.print", "questions")
                .run(BothTestCase.class);
        String all = seen.printed()
                + seen.failed().values().stream().map(JupiterTest::trace).collect(joining());
        assertThat(all)
                .contains("</script>]]>[2J **loud**", "at " + Agents.Shouts.class.getName())
                .doesNotContain("\033", "\0", "\uD800");
    }

    private static String trace(Throwable thrown) {
        StringWriter text = new StringWriter();
        thrown.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    private static List<String> entries(Launch.Seen seen) {
        return seen.tests()
                .reportingEntryPublished()
                .map(event -> event.getTestDescriptor().getDisplayName()
                        + event.getRequiredPayload(ReportEntry.class).getKeyValuePairs())
                .toList();
    }

    private Launch jupiter() {
        return new Launch(out).engine("junit-jupiter");
    }
}
