package io.github.stbench.it;

import static io.github.stbench.it.Project.QUESTIONS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.json.LocatedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What must hold on every supported Surefire and JUnit. Each is a way in which a failure could turn green. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SurefireBehaviours {
    private static final String CASE = "4d3ff510e1759a3c";
    private static final String QID = "9aefcd2855a366bf";
    private static final String QUESTION = CASE + "_" + QID;
    private static final int CASES = 7;

    private final List<String> versions;
    private Project project;

    SurefireBehaviours(String surefire, String junit) {
        versions = List.of("-Dsurefire.version=" + surefire, "-Djunit.version=" + junit);
    }

    @BeforeAll
    void compile(@TempDir Path folder) throws Exception {
        project = Project.copy("behaviours", folder);
        // Question ids need only be unique within a case, so let two cases share one.
        for (String file : List.of("questions.jsonl", "gold.jsonl")) {
            project.edit("data/private/531ecc280ffacf49/" + file, text -> text.replace("fe7c0af6a59ad657", QID));
        }
        mvn("test-compile").isGreen();
    }

    @Test
    void aFullRunCountsEachTestOnceWhetherSerialOrParallel() throws Exception {
        Build build = test("SerialTest,ParallelTest")
                .isGreen()
                .printed("Tests run: " + 2 * (QUESTIONS + 1) + ", Failures: 0, Errors: 0, Skipped: 0");

        assertThat(build.tests("SerialTest"))
                .hasSize(QUESTIONS + 1)
                .doesNotHaveDuplicates()
                .contains(QUESTION, "531ecc280ffacf49_" + QID, "gate_1")
                .isEqualTo(build.tests("ParallelTest"));
        assertThat(project.folder().resolve(Build.REPORTS).resolve("TEST-com.example.SerialTest.xml"))
                .content()
                .containsPattern("name=\"gate_1\"[^>]*>\\s*<system-out><!\\[CDATA\\[gate_1: .*apartment_a: ");
        assertThat(build.log().lines().filter(line -> line.contains("Running ")))
                .hasSize(2);
        assertThat(build.log().lines().filter(line -> line.startsWith("SpatiotemporalBench: ")))
                .hasSize(2);
        assertThat(project.folder().resolve(Build.REPORTS).toFile().list((folder, name) -> name.endsWith(".xml")))
                .hasSize(2);
        assertThat(project.results("SerialTest").get("rows").node())
                .hasSize(QUESTIONS)
                .isEqualTo(project.results("ParallelTest").get("rows").node());
    }

    /** One build for them all, since starting Maven is what takes the time. Each would be red alone, as it is counted. */
    @Test
    void eachWayOfGoingWrongIsACountedFailure() throws Exception {
        String shiftless = spoilACaseAndAShift();

        Build build = test("DemandingTest,CrashingTest,MisspeltTest,SpoiltTest#4d3f*+" + shiftless + ",SerialTest#"
                        + CASE + "_0000000000000000")
                .isRed();

        build.printed("MISSED, the limit is at least +0.900", "answer 1.50 m; gold ");
        assertThat(build.tests("DemandingTest")).hasSize(QUESTIONS + 1);
        assertThat(build.failures("DemandingTest")).as("a missed gate").containsExactly("gate_1");

        build.printed("lens cap on", "at com.example.Crasher.observe(");
        assertThat(build.failures("CrashingTest"))
                .as("a crash without any gate, in which no case vanishes")
                .hasSize(CASES)
                .allMatch(name -> name.endsWith("_run"));

        build.printed("there is no suite \"smoek\" (did you mean smoke?)");
        assertThat(build.failures("MisspeltTest")).as("a misspelt suite").hasSize(1);

        build.printed("has no question to ask", "robot.json: the file is missing");
        assertThat(build.failures("SpoiltTest"))
                .as("spoilt data, when a pattern removed the gates")
                .containsExactly(CASE + "_run", shiftless + "_run")
                .isEqualTo(build.tests("SpoiltTest"));

        assertThat(build.failures("SerialTest")).as("an unknown question").containsExactly(CASE + "_run");

        assertThat(build.failuresCounted()).isEqualTo(1 + CASES + 1 + 2 + 1);
    }

    @Test
    void rerunsDoNotTurnAFailureIntoAFlake() throws Exception {
        Build build = test("SerialTest", "-Dstbench.system=com.example.Flaky", "-Dsurefire.rerunFailingTestsCount=2")
                .isRed();

        assertThat(build.failures("SerialTest"))
                .containsExactlyInAnyOrder(CASE + "_run", "531ecc280ffacf49_" + QID, "gate_1");
        assertThat(build.tests("SerialTest")).hasSize(QUESTIONS - 4 + 2).doesNotHaveDuplicates();
        assertThat(build.log()).doesNotContain("Flakes").containsOnlyOnce("SpatiotemporalBench: ");
    }

    @Test
    void nestedClassesRunOrFailAndStayFailedOnARerun() throws Exception {
        Build build = test("NestingTest", "-Dsurefire.rerunFailingTestsCount=1")
                .isRed()
                .printed("MISSED, the limit is at least +0.900", "still loaded", "nothing judges the @Gate");

        assertThat(build.failuresCounted()).isEqualTo(1 + 1 + 2);
        assertThat(build.log()).doesNotContain("Flakes", "lens cap on");
    }

    @Test
    void oneQuestionOrOneGateIsOneTestWithTheFullRunsScore() throws Exception {
        Build build = test("SerialTest#" + QUESTION + ",ParallelTest#gate*", "-Dstbench.print=questions")
                .isGreen();

        assertThat(build.tests("SerialTest")).containsExactly(QUESTION);
        assertThat(build.tests("ParallelTest")).containsExactly("gate_1");
        List<LocatedJson> fullRun = project.results("ParallelTest").get("rows").list();
        assertThat(fullRun).hasSize(QUESTIONS);
        String line = QUESTION + " k4 clear_path "
                + Text.signed(fullRun.get(0).get("score").number(), 2);
        assertThat(project.folder().resolve(Build.REPORTS).resolve("TEST-com.example.SerialTest.xml"))
                .content()
                .contains(line);
    }

    /** Leaves one case of {@code spoilt} no question, and returns another, whose shift has lost a file. */
    private String spoilACaseAndAShift() throws IOException {
        Project.copyTree(project.folder().resolve("data"), project.folder().resolve("spoilt"));
        project.edit("spoilt/private/" + CASE + "/questions.jsonl", text -> text.replace("\"see\"", "\"depth\""));
        Files.delete(project.folder().resolve("spoilt/scripts/ca8df487178d429f/robot.json"));
        return CaseIndex.read(project.folder().resolve("data")).stream()
                .filter(info -> info.shiftId().equals("ca8df487178d429f"))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private Build test(String pattern, String... more) throws Exception {
        return mvn(Stream.concat(Stream.of("surefire:test", "-Dtest=" + pattern), Stream.of(more))
                .toArray(String[]::new));
    }

    private Build mvn(String... arguments) throws Exception {
        return project.mvn(
                Stream.concat(versions.stream(), Stream.of(arguments)).toArray(String[]::new));
    }
}
