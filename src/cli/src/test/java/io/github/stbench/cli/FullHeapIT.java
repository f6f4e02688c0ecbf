package io.github.stbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.StoredRun;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Agents and brains that fill the command's heap of 256 MB. */
class FullHeapIT {
    private static final String FILL = "while (true) kept = new Object[] {kept, new long[20]};";

    private Jar jar;

    @BeforeEach
    void copy(@TempDir Path folder) {
        jar = new Jar(folder);
    }

    @Test
    void anAgentThatKeepsTheHeapStopsTheRunWhichNamesTheCase() throws Exception {
        assertThatTheRunStops("observe", 1);
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource({"answer, 1", "observe, 3"})
    void soDoesOneThatFillsItInAnAnswerOrBesideOtherWorkers(String call, int workers) throws Exception {
        assertThatTheRunStops(call, workers);
    }

    private void assertThatTheRunStops(String call, int workers) throws Exception {
        compileHoarder("static", call);

        Fixtures.Exited exited = jar.run("eval Hoarder --classpath classes --data data --out run --workers " + workers)
                .with(ExitCode.PARTIAL);

        assertThat(exited.out()).containsPattern("[0-9a-f]{16}.*OutOfMemoryError");
        assertThat(statuses()).hasSize(7).doesNotContain("pending");
        assertThat(jar.folder.resolve("run/view.html")).exists();
        if (workers == 1) {
            assertThat(statuses().get(0)).isEqualTo("complete");
            assertThat(statuses().subList(2, 7))
                    .allMatch(status -> status.contains("ran out in case 531ecc280ffacf49 and is still full"));
        }
    }

    @Test
    void anAgentWhoseMemoryEndsWithItLosesOnlyItsOwnCases() throws Exception {
        compileHoarder("", "observe");

        jar.run("eval Hoarder --classpath classes --data data --out run").with(ExitCode.PARTIAL);

        assertThat(statuses()).filteredOn("complete"::equals).hasSize(5);
    }

    @Test
    void aBrainThatKeepsTheHeapLeavesItsLaterTasksUnscored() throws Exception {
        jar.compile(
                "Hoarder",
                "import io.github.stbench.episodes.*; public class Hoarder implements Brain { static Object kept;"
                        + " public void run(Robo robo) { " + FILL + " } }");

        assertThat(jar.run("episodes Hoarder --classpath classes --tasks bakeoff --only 1,2 --no-recording")
                        .with(ExitCode.PARTIAL)
                        .out())
                .contains("OutOfMemoryError", "unscored: UnscorableException: the heap is still full");
    }

    /** It fills the heap in the drone's cases, of which the first is the run's second. */
    private void compileHoarder(String modifier, String call) {
        jar.compile(
                "Hoarder",
                "public class Hoarder implements Agent { " + modifier + " Object kept; boolean drone;"
                        + " public void start(Robot robot) { drone = robot.flies(); }"
                        + " void fill(String call) { if (drone && call.equals(\"" + call + "\")) " + FILL + " }"
                        + " public void observe(Frame frame) { fill(\"observe\"); }"
                        + " public Answer answer(Question question) { fill(\"answer\"); return Answer.unknown(); } }");
    }

    private List<String> statuses() {
        return StoredRun.open(jar.folder.resolve("run")).results().cases().stream()
                .map(ResultsCaseEntry::status)
                .toList();
    }
}
