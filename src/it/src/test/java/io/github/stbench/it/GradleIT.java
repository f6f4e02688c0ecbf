package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.bridges.process.ExternalPrograms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The documented recipe under real Gradle, and the ways in which Gradle could turn a failure green. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GradleIT {
    private static final String CASE = "4d3ff510e1759a3c";

    private static final String[] RECORD = {
        "test", "--tests", "com.example.HomebodyTest", "-Dstbench.baseline.update=true"
    };

    private Project project;

    @BeforeAll
    void copy(@TempDir Path folder) throws IOException {
        assumeTrue(
                System.getenv("CI") != null || ExternalPrograms.find("gradle").isPresent(), "needs gradle");
        project = Project.copy("regression", folder);
    }

    @Test
    void theDocumentationShowsThisBuildFile() throws IOException {
        assertThat(Project.ROOT.resolve("docs/install.md"))
                .content()
                .contains(Files.readString(Path.of("projects/regression/build.gradle")));
    }

    @Test
    void namesHoldNoScoreAndFailuresAreRedWithTheirMessages() throws Exception {
        Build build = project.gradle("test")
                .isRed()
                .printed(
                        "SpatiotemporalBench: com.example.Guesser",
                        "MISSED, the limit is at least +0.900",
                        "/build/stbench/com.example.GuesserTest/view.html#case=");

        List<String> names = build.tests("GuesserTest");
        assertThat(names).hasSize(Project.QUESTIONS + 1).doesNotHaveDuplicates().endsWith("gate_1");
        assertThat(build.tests("HomebodyTest")).containsAll(names.subList(0, Project.QUESTIONS));
        assertThat(build.tests("NarratorTest")).hasSize(Project.QUESTIONS + 3).containsAll(names);
        assertThat(build.failures("GuesserTest")).containsExactly("gate_1");
        assertThat(build.failures("HomebodyTest")).containsExactly("baseline");
        assertThat(build.failures("NarratorTest")).containsExactlyInAnyOrder("gate_1", "remembers(RunResult)");
        RegressionIT.assertThatTextStaysText(build);
        project.assertThatNoOutputHoldsTheKey("build");

        assertThat(build.advised("gradle")).isEqualTo(RECORD);
        assertThat(project.folder().resolve("target")).doesNotExist();
    }

    @Tag("full")
    @Test
    void theAdvisedCommandRecordsTheBaseline(@TempDir Path folder) throws Exception {
        Project.copy("regression", folder).gradle(RECORD).isGreen().printed("RECORDED");
        assertThat(folder.resolve(RegressionIT.BASELINE)).content().hasLineCount(Project.QUESTIONS + 1);
    }

    @Test
    void anAgentThatExitsWithZeroIsRed() throws Exception {
        project.gradle("test", "--tests", "GuesserTest", "-Dstbench.system=com.example.Quitter")
                .isRed()
                .printed("finished with non-zero exit value 1");
    }

    @Tag("full")
    @Test
    void soIsOneUnderJupiter() throws Exception {
        project.gradle("test", "--tests", "NarratorTest", "-Dstbench.system=com.example.Quitter")
                .isRed()
                .printed("finished with non-zero exit value 1");
    }

    @Tag("full")
    @Test
    void filtersSelectACaseOrAGateAndASettingSelectsAQuestion() throws Exception {
        String question = CASE + "_9aefcd2855a366bf";

        assertThat(project.gradle("test", "--tests", "GuesserTest." + CASE + "*")
                        .isGreen()
                        .tests("GuesserTest"))
                .hasSize(4);
        project.gradle("test", "--tests", "GuesserTest." + CASE + "*").printed("SpatiotemporalBench: ");
        assertThat(project.gradle("test", "--tests", "GuesserTest.gate*")
                        .isRed()
                        .tests("GuesserTest"))
                .containsExactly("gate_1");
        project.gradle("test", "--tests", "GuesserTest." + question).isRed().printed("No tests found");
        assertThat(project.gradle("test", "--tests", "GuesserTest", "-Dstbench.question=" + question)
                        .isGreen()
                        .tests("GuesserTest"))
                .containsExactly(question, "gate_1");
    }

    @Tag("full")
    @Test
    void aTagSelectsCasesAndNeitherJupiterNorAssertjIsNeededButTheLauncherIs(@TempDir Path folder) throws Exception {
        Project bare = Project.copy("regression", folder);
        Files.delete(folder.resolve("src/test/java/com/example/NarratorTest.java"));
        bare.edit(
                "build.gradle",
                script -> script.replaceAll(".*(junit-jupiter|assertj-core).*", "")
                        .replace("useJUnitPlatform()", "useJUnitPlatform { includeTags 'warehouse' }"));
        assertThat(bare.gradle("test").isGreen().tests("GuesserTest")).hasSize(7);

        bare.edit("build.gradle", script -> script.replaceAll(".*junit-platform-launcher.*", ""));
        bare.gradle("test").isRed().printed("JUnit Platform launcher");
    }
}
