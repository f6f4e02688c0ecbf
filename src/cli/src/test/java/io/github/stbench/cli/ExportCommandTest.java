package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.DATASET;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    private static final String PYTHON = System.getenv().getOrDefault("STBENCH_TEST_PYTHON", "python3");

    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({"clean, 0\\.0[01]\\d", "field, 0\\.0[0-5]\\d"})
    void pycocotoolsReadsItAndItsFloorIsOnTheFloor(String conditions, String metres) {
        assumeTrue(
                System.getenv("CI") != null
                        || (ExternalPrograms.find(PYTHON).isPresent()
                                && CapturedCommand.run(List.of(PYTHON, "-c", "import pycocotools, PIL"))
                                        .succeeded()),
                "needs pycocotools and Pillow in python3, or in the Python that STBENCH_TEST_PYTHON names");
        stbench(
                        "export",
                        "--format",
                        "COCO",
                        "--select",
                        "robot=amr",
                        "--conditions",
                        conditions,
                        "--every",
                        20,
                        "--out",
                        temp)
                .with(ExitCode.DONE);

        CapturedCommand read = CapturedCommand.run(List.of(PYTHON, "src/test/resources/read_coco.py", temp.toString()));

        assertThat(read.succeeded()).as(read.complaint()).isTrue();
        assertThat(read.stdout())
                .containsPattern("\\d\\d images, floor within " + metres + " m")
                .contains("'person'");
        stbench("export", "--out", temp).isRefused("is not empty");
    }

    @Test
    void aDatasetThatWasNotGeneratedIsRefused() {
        stbench("export", "--data", DATASET, "--out", temp).isRefused("only a generated suite");
    }
}
