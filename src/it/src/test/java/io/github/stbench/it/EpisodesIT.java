package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EpisodesIT {
    @TempDir
    Path folder;

    @Test
    void tasksAreResultsAndOnlyGatesAndCrashesAreRedEvenWithReruns() throws Exception {
        check("3.6.1", "5.14.5");
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource({"3.2.5, 5.14.5", "3.5.3, 5.14.5", "3.6.1, 6.1.3"})
    void theSameHoldsOnOtherVersions(String surefire, String junit) throws Exception {
        check(surefire, junit);
    }

    private void check(String surefire, String junit) throws Exception {
        Build build = Project.copy("episodes", folder)
                .mvn(
                        "test",
                        "-Dsurefire.rerunFailingTestsCount=1",
                        "-Dsurefire.version=" + surefire,
                        "-Djunit.version=" + junit)
                .isRed()
                .printed("4/12 33%", "below minPassRate = 0.75");

        assertThat(build.tests("IdlerTest"))
                .hasSize(13)
                .startsWith("task_01-red")
                .endsWith("gate");
        assertThat(build.failures("IdlerTest")).isEmpty();
        assertThat(build.failures("DemandingTest")).containsExactly("gate");
        assertThat(build.failures("FlakyTest")).containsExactlyInAnyOrder("task_10-stop", "gate");
        assertThat(build.log()).doesNotContain("Flakes");
        assertThat(folder.resolve("target/stbench/com.example.IdlerTest/episodes/view.html"))
                .exists();
    }
}
