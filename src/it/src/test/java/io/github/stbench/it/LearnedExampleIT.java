package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The learned example, from the export to its gates, as its page of the manual has it. */
@Tag("full")
class LearnedExampleIT {
    private static final String EXPORT =
            "export --seed 101,102 --select robot=helper --select robot=vacuum --select robot=amr --conditions camera --every 5 --out train";

    @Test
    void trainsAndPassesItsGates(@TempDir Path folder) throws Exception {
        String python = System.getenv("STBENCH_TEST_PYTHON");
        assumeTrue(
                python != null || System.getenv("CI") != null,
                "needs the example's requirements in STBENCH_TEST_PYTHON");
        assertThat(Project.ROOT.resolve("docs/example-agents.md")).content().contains("stbench " + EXPORT);
        Project.copyTree(Project.ROOT.resolve("examples/learned"), folder);

        run(
                folder,
                Stream.concat(
                                Stream.of(
                                        ExternalPrograms.JAVA,
                                        "-jar",
                                        Project.ROOT
                                                .resolve("src/cli/target/stbench.jar")
                                                .toString()),
                                Stream.of(EXPORT.split(" ", -1)))
                        .toList());
        run(folder, List.of(python, "train.py", "train", "floor.onnx"));

        Build build = new Project(folder)
                .mvn("test", "-Dstbench.cache=" + System.getenv("STBENCH_CACHE"))
                .isGreen();
        assertThat(build.tests("LearnedAgentTest")).contains("gate_1", "gate_2", "latency");
        System.out.println(build.log());
    }

    private static void run(Path folder, List<String> command) {
        CapturedCommand ran =
                CapturedCommand.run(new ProcessBuilder(command).directory(folder.toFile()), "", Duration.ofMinutes(30));
        assertThat(ran.succeeded()).as(ran.stderr()).isTrue();
        System.out.println(ran.stdout());
    }
}
