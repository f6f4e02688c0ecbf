package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TutorialIT {
    @ParameterizedTest
    @CsvSource({
        "src/main/java/com/example/Floor.java, final class",
        "src/main/java/com/example/Rover.java, public final class",
        "src/test/java/com/example/RoverTest.java, @Spatio",
        "src/main/java/com/example/Memory.java, final class",
        "src/main/java/com/example/Finder.java, public final class",
        "src/main/java/com/example/Spotter.java, final class",
        "src/test/java/com/example/FinderTest.java, @Spatio",
        "src/test/java/com/example/GreenToyTest.java, class GreenToy"
    })
    void theTutorialShowsThisProject(String file, String from) throws IOException {
        String source = Files.readString(Path.of("projects/tutorial", file));
        assertThat(Project.ROOT.resolve("docs/tutorial.md")).content().contains(source.substring(source.indexOf(from)));
    }

    @Test
    void theRoverPassesItsGatesAndMissesTheOneOnMemory(@TempDir Path folder) throws Exception {
        String onMemory = "@Gate(family = \"clear_path\", column = Column.MEMORY, minLead = 0.2)";
        assertThat(Project.ROOT.resolve("docs/tutorial.md")).content().contains(onMemory);
        Project project = Project.copy("tutorial", folder);
        project.edit(
                "src/test/java/com/example/RoverTest.java",
                source -> source.replace("class RoverTest", onMemory + " class RoverTest"));

        // The build's own cache, in which the sample agent's test has left the suite.
        Build build = project.mvn("-q", "test", "-Dstbench.cache=" + System.getenv("STBENCH_CACHE"))
                .isRed();

        assertThat(build.tests("RoverTest")).endsWith("gate_1", "gate_2", "gate_3");
        assertThat(build.failures("RoverTest")).containsExactly("gate_3");
        assertThat(build.tests("GreenToyTest")).containsExactly("isRemembered");
        assertThat(build.failuresCounted()).isOne();
    }

    @Test
    void aMemoryThatForgetsIsCaughtByItsGateAndByOneReplay(@TempDir Path folder) throws Exception {
        Project project = Project.copy("tutorial", folder);
        project.edit("src/test/java/com/example/GreenToyTest.java", source -> source.replace("\"100\"", "\"3\""));

        Build build = project.mvn(
                        "-q",
                        "test",
                        "-Dtest=FinderTest,GreenToyTest",
                        "-Dstbench.param.capacity=3",
                        "-Dstbench.cache=" + System.getenv("STBENCH_CACHE"))
                .isRed();

        assertThat(build.failure("FinderTest", "gate_1"))
                .contains(
                        "I remember 3 things, and have room for 3.",
                        "Replay.of(com.example.FinderTest.class",
                        ".set(\"param.capacity\", \"3\")");
        assertThat(build.failure("GreenToyTest", "isRemembered")).contains("green toy");
    }
}
