package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Baselines and the Jupiter benchmark under real Maven. */
class RegressionIT {
    static final String BASELINE = "src/test/resources/stbench/com.example.HomebodyTest/data-data.jsonl";

    @TempDir
    Path folder;

    @Test
    void aWorseMemoryTurnsTheBuildRedAndNamesThatColumnAndItsQuestions() throws Exception {
        Project project = Project.copy("regression", folder);
        String[] record = {"test", "-Dtest=com.example.HomebodyTest", "-Dstbench.baseline.update=true"};
        project.mvn(record).isGreen().printed("RECORDED");

        project.edit(BASELINE, text -> "\uFEFF" + text.replace("\n", "\r\n"));
        String savedOnWindows = Files.readString(folder.resolve(BASELINE));
        project.mvn("surefire:test", "-Dtest=HomebodyTest").isGreen().printed("PASSED   baseline");

        project.edit(
                "src/main/java/com/example/Homebody.java",
                source -> source.replace("return Answer.unknown();", "return Answer.position(99, 99);"));
        Build worse = project.mvn("test", "-Dsurefire.rerunFailingTestsCount=1").isRed();

        assertThat(worse.failures("HomebodyTest")).containsExactly("baseline");
        assertThat(worse.failure("HomebodyTest", "baseline"))
                .contains(
                        "now unchanged, memory down",
                        "The questions that fell in the memory column of apartment_a:",
                        "4d3ff510e1759a3c_6934bd35769c62b2 end object_where -1.00",
                        "580deeec92f6132e_71cbfb263fb20d86 end object_where -1.00",
                        "b54c0b1a53c39523_834dd98d3c922775 end object_where -1.00",
                        "/target/stbench/com.example.HomebodyTest/view.html#case=4d3ff510e1759a3c&q=6934bd35769c62b2")
                .doesNotContain("now column");
        assertThat(worse.advised("mvn")).isEqualTo(record);
        assertThat(Files.readString(folder.resolve(BASELINE))).isEqualTo(savedOnWindows);
        assertThatJupiterCounts(worse);
        assertThatTextStaysText(worse);
        project.assertThatNoOutputHoldsTheKey("target", "src");
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource({"3.2.5, 5.14.5", "3.5.3, 5.14.5", "3.2.5, 6.1.3", "3.6.1, 6.1.3"})
    void theJupiterBenchmarkHoldsOnOtherVersions(String surefire, String junit) throws Exception {
        assertThatJupiterCounts(Project.copy("regression", folder)
                .mvn(
                        "test",
                        "-Dtest=NarratorTest",
                        "-Dsurefire.rerunFailingTestsCount=1",
                        "-Dsurefire.version=" + surefire,
                        "-Djunit.version=" + junit)
                .isRed());
    }

    static void assertThatTextStaysText(Build build) throws Exception {
        assertThat(build.failure("ShouterTest", "c708cb2305fc7e19_82d624906f545a05"))
                .contains("</script></testcase>]]> **loud** [2J");
        assertThat(build.log()).doesNotContain("\033[2J", Project.KEY);
    }

    private static void assertThatJupiterCounts(Build build) throws Exception {
        assertThat(build.tests("NarratorTest")).hasSize(Project.QUESTIONS + 3).doesNotHaveDuplicates();
        assertThat(build.failures("NarratorTest")).hasSize(2).contains("remembers(RunResult)");
        assertThat(build.log())
                .doesNotContain("Flakes")
                .containsOnlyOnce("SpatiotemporalBench: the agent of com.example.NarratorTest");
    }
}
