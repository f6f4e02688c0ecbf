package io.github.stbench.junit;

import static io.github.stbench.junit.Launch.CASE;
import static io.github.stbench.junit.Launch.CASES;
import static io.github.stbench.junit.Launch.QUESTION;
import static io.github.stbench.junit.Launch.QUESTIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import io.github.stbench.core.UserPath;
import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks;
import io.github.stbench.junit.fixtures.Benchmarks.GatedTestCase;
import io.github.stbench.junit.fixtures.Benchmarks.UngatedTestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.UniqueId;

class FailuresTest {
    @TempDir
    Path out;

    private Launch launch;

    @BeforeEach
    void prepare() {
        launch = new Launch(out);
    }

    @Test
    void aPoorAgentFailsItsGatesAndNoQuestion() {
        Map<String, Throwable> failed =
                launch.agent(Agents.Reckless.class).run(GatedTestCase.class).failed();
        assertThat(failed).containsOnlyKeys("gate_1", "gate_2");
        assertThat(failed.get("gate_1"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(
                        "MISSED, the limit is at least +0.000",
                        "cost most in warehouse_a",
                        "CATASTROPHE: answer 50.00 m; gold ");
    }

    @Test
    void catastrophesCanFailTheirQuestions() {
        Launch.Seen seen = launch.run(Benchmarks.SelectiveTestCase.class);
        assertThat(seen.ran()).hasSize(8 + 5 + 1);
        assertThat(seen.failed())
                .hasSize((int) seen.displayNames().stream()
                                .filter(name -> name.endsWith("CATASTROPHE"))
                                .count()
                        + 1)
                .containsKey("gate_1");
    }

    @Test
    void nullNanAndTheWrongTypeFailTheirQuestionsInTheAgentsOwnCode() {
        Launch.Seen seen =
                launch.agent(Agents.BadAnswers.class).set("stbench.case", CASE).run(UngatedTestCase.class);
        assertThat(seen.passed()).hasSize(1);
        assertThat(seen.failed().values())
                .hasSize(3)
                .allSatisfy(failure -> assertThat(failure).hasStackTraceContaining("BadAnswers.answer"));
        assertThat(seen.failed().get(QUESTION)).hasMessageContaining("cannot hold NaN");
    }

    @Test
    void withoutFailOnErrorsAreOnlyScores() {
        Launch.Seen seen = launch.agent(Agents.BadAnswers.class)
                .set("stbench.failOn", "none")
                .run(GatedTestCase.class);
        assertThat(seen.failed()).containsOnlyKeys("gate_1", "gate_2");
        assertThat(seen.failed().get("gate_1")).hasMessageContaining("answer none (ask error)");
    }

    @Test
    void aThrowFailsTheQuestionsThatWereStillToCome() {
        launch.agent(Agents.ThrowsAtStepFive.class).set("stbench.case", CASE);
        Launch.Seen seen = launch.run(UngatedTestCase.class);
        assertThat(seen.passed()).hasSize(3);
        assertThat(seen.failed().get(CASE + "_6934bd35769c62b2")).hasStackTraceContaining("ThrowsAtStepFive.observe");
        assertThat(seen.failed()).hasSize(1);

        assertThat(launch.set("stbench.failOn", "none")
                        .run(UngatedTestCase.class)
                        .failed())
                .containsOnlyKeys(CASE + "_run");
    }

    @Test
    void aHangFailsItsCasesAndTheirGatesAndKeepsTheRest() {
        Launch.Seen seen = launch.agent(Agents.HangsInFlight.class)
                .set("stbench.timeout", 1)
                .set("stbench.workers", 2)
                .run(GatedTestCase.class);
        assertThat(seen.failed()).containsOnlyKeys("531ecc280ffacf49_run", "c708cb2305fc7e19_run", "gate_1");
        assertThat(seen.failed().get("531ecc280ffacf49_run")).hasStackTraceContaining("HangsInFlight.start");
        assertThat(seen.passed()).hasSize(27 + 1);
    }

    @Test
    void noUsableConstructorFailsEveryCase() {
        assertThat(launch.agent(Agents.NeedsAModel.class)
                        .run(UngatedTestCase.class)
                        .failed())
                .hasSize(CASES)
                .allSatisfy((name, failure) -> {
                    assertThat(name).endsWith("_run");
                    assertThat(failure)
                            .hasMessageContaining("add a constructor without any")
                            .hasStackTraceContaining("NeedsAModel.<init>");
                });
    }

    @Test
    void aRerunGetsTheFirstVerdict() {
        Agents.BreaksOnce.ARMED.set(true);
        assertRerunFailsAlike(launch.agent(Agents.BreaksOnce.class), GatedTestCase.class, QUESTION, "gate_1", "gate_2");
    }

    @Test
    void aFactoryThatFailsToCloseFailsTheLastCaseOnEveryTry() {
        assertRerunFailsAlike(launch, Benchmarks.LeakyFactoryTestCase.class, "edb473f9967a6ec3_run");
    }

    @Test
    void aGateThatCannotJudgeFails() {
        Launch.Seen seen = launch.run(Benchmarks.BadGatesTestCase.class);
        assertThat(seen.passed()).hasSize(QUESTIONS);
        assertThat(seen.failed().get("gate_1")).hasMessageContaining("without a limit");
        assertThat(seen.failed().get("gate_2")).hasMessageContaining("there is no place \"moon\"");
        assertThat(seen.failed().get("gate_3")).hasMessageContaining("too rough");
        assertThat(seen.failed().get("gate_4")).hasMessageContaining("out of range");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            data     | no/such/folder | there is no such folder
            suite    | smoke          | both a suite and a data folder
            sede     | 3              | there is no setting stbench.sede (did you mean seed?)
            seed     | 1              | a seed is set, but a data folder
            revision | v0.11.0        | only the official suite has one
            place    | flat           | choose from: apartment, downtown, warehouse
            workers  | 0              | workers must be from 1
            timeout  | 2,5            | stbench.timeout must be a number of seconds, such as 2.5, not "2,5"
            failOn   | errors         | choose from: CATASTROPHE, ERROR
            resume   | yes            | choose from: false, true
            family   | clearpath      | there is no family "clearpath"
            question | 9aef           | <case>_<question>
            system   | MyAgent        | there is no class or system "MyAgent"
            system   | java.io.File   | implements neither
            """)
    void aBadSettingFailsATestAndEveryGate(String key, String value, String cause) {
        assertThat(launch.set("stbench." + key, value).run(GatedTestCase.class).failed())
                .containsOnlyKeys("configuration", "gate_1", "gate_2")
                .allSatisfy((name, failure) -> assertThat(failure).hasMessageContaining(cause));
    }

    @Test
    void aClassWithoutAnAgentSaysWhatToAdd() {
        assertThat(launch.run(Benchmarks.NoAgentTestCase.class).failed().get("configuration"))
                .hasMessageContaining("agent = MyAgent.class");
    }

    @Test
    void theVersionOfTheDependencyIsNoMisspeltSetting() {
        assertThat(launch.set("stbench.version", "1.0")
                        .run(UngatedTestCase.class)
                        .passed())
                .hasSize(QUESTIONS);
    }

    @Test
    void aSeedIsRefusedWhereItDrawsNothingUnlessOtherDataReplaceIt() {
        assertThat(launch.run(Benchmarks.SeededTestCase.class).passed()).hasSize(QUESTIONS);
        assertThat(launch.set("stbench.data", "")
                        .run(Benchmarks.SeededDataTestCase.class)
                        .failed()
                        .get("configuration"))
                .hasMessageContaining("a seed is set, but a data folder");
        assertThat(launch.set("stbench.suite", "official")
                        .set("stbench.seed", 2)
                        .run(UngatedTestCase.class)
                        .failed()
                        .get("configuration"))
                .hasMessageContaining("a seed is set, but the official dataset");
    }

    @Test
    void theRevisionGoesToTheOfficialSuite() {
        assertThat(launch.set("stbench.data", "")
                        .set("stbench.suite", "official")
                        .set("stbench.revision", "../v1")
                        .run(UngatedTestCase.class)
                        .failed()
                        .get("configuration"))
                .hasMessageContaining("a revision is a tag or a commit");
    }

    @Test
    void aTildeIsTheHomeFolder() {
        String fromHome = "~/" + UserPath.home().toAbsolutePath().relativize(out.toAbsolutePath());
        launch.set("stbench.out", fromHome).run(UngatedTestCase.class);
        assertThat(out.resolve(UngatedTestCase.class.getName()).resolve("results.json"))
                .exists();
        assertThat(Path.of("~")).doesNotExist();
    }

    @Test
    void reportsThatCannotBeWrittenFailATestOnEveryTryAndLaterClassesRun() {
        Agents.BlocksTheReport.REPORT.set(
                out.resolve(Benchmarks.UnreportableTestCase.class.getName()).resolve("results.md"));
        Launch.Seen seen =
                launch.run(selectClass(Benchmarks.UnreportableTestCase.class), selectClass(GatedTestCase.class));

        assertThat(seen.failed()).containsOnlyKeys("wrap_up");
        assertThat(seen.failed().get("wrap_up")).hasMessageContaining("results.md");
        assertThat(seen.passed()).hasSize(2 * QUESTIONS + 2);
        UniqueId failed =
                seen.tests().failed().list().get(0).getTestDescriptor().getUniqueId();
        assertThat(launch.run(selectUniqueId(failed)).failed()).isEqualTo(seen.failed());
    }

    @Test
    void aFactoryThatFailsToCloseIsNotLostWhenOnlyAGateIsSelected() {
        assertThat(launch.agent(Agents.LeakyFactory.class)
                        .run(selectMethod(GatedTestCase.class.getName(), "gate_1"))
                        .failed()
                        .get("wrap_up"))
                .hasMessageContaining("model still loaded");
    }

    @Test
    void aSuiteThatCannotBeMadeFailsEachCaseAndLeavesNoOldResults() throws IOException {
        launch.run(UngatedTestCase.class);
        Path notAFolder = Files.createFile(out.resolve("cache"));

        Launch.Seen seen =
                launch.set("stbench.data", "").set("stbench.cache", notAFolder).run(UngatedTestCase.class);

        assertThat(seen.passed()).isEmpty();
        assertThat(seen.failed())
                .isNotEmpty()
                .allSatisfy((name, failure) -> assertThat(failure).hasMessageContaining(notAFolder.toString()));
        assertThat(out.resolve(UngatedTestCase.class.getName()).resolve("results.json"))
                .doesNotExist();
    }

    private static void assertRerunFailsAlike(Launch launch, Class<?> benchmark, String... failing) {
        Launch.Seen first = launch.run(benchmark);
        assertThat(first.failed()).containsOnlyKeys(failing);

        Launch.Seen rerun = launch.run(first.tests()
                .failed()
                .map(event -> selectUniqueId(event.getTestDescriptor().getUniqueId()))
                .toArray(DiscoverySelector[]::new));
        assertThat(rerun.ran()).containsExactly(failing);
        assertThat(rerun.failed()).containsOnlyKeys(failing);
        assertThat(rerun.printed()).isEmpty();
    }
}
