package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.DATASET;
import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.core.results.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewCommandTest {
    private static final String SHIFT = "04380841e33e1263";

    @TempDir
    Path temp;

    @Test
    void aRunCarriesTheFramesThatItsQuestionsNeedAndNoneOfAnEarlierRun() throws IOException {
        Path data = copyOfTheDataset();
        Path run = data.resolve("runs/floor");
        stbench("eval", "all_unknown", "--data", data, "--out", run).with(ExitCode.DONE);
        stbench("view", run, "--frames", "All").with(ExitCode.DONE);
        assertThat(frames(run)).hasSize(70 - 6);

        stbench("eval", "all_unknown", "--data", data, "--out", run, "--cases", CASE)
                .with(ExitCode.DONE);

        // Asked at 11 and at the end, with golds that rest on 7, 8, 10 and 11.
        assertThat(frames(run)).containsExactly("000007.jpg", "000008.jpg", "000010.jpg", "000011.jpg", "000013.jpg");
        assertThat(Disk.list(run.resolve("view.files/cases"))).hasSize(1);
        assertThat(run.resolve("view.files/frames/" + SHIFT + "/000011.jpg"))
                .hasSameBinaryContentAs(DATASET.resolve("scripts/" + SHIFT + "/sensors/rgb/000011.jpg"));

        try (RunFolder folder = RunFolder.open(run)) {
            folder.clear();
        }
        assertThat(Runs.files(run)).containsExactly(run.resolve(".lock"));
    }

    @Test
    void theSameRunGivesTheSameBytesWhereverItIsAndNamesNoFolder() throws IOException {
        Path run = Runs.reckless(temp.resolve("run"));
        Path moved = temp.resolve("moved");
        Disk.copy(run, moved, file -> true);

        assertThat(stbench("view", run, "--data", DATASET)
                        .with(ExitCode.DONE)
                        .out()
                        .strip())
                .isEqualTo(Disk.real(run.resolve("view.html")).toString());
        stbench("view", moved.resolve("results.json"), "--data", copyOfTheDataset())
                .with(ExitCode.DONE);

        // Only a hidden note says where this machine has the frames.
        assertThat(Runs.files(run))
                .filteredOn(file -> !file.endsWith(".dataset.js"))
                .allSatisfy(file -> assertThat(file).hasSameBinaryContentAs(moved.resolve(run.relativize(file))));
    }

    @Test
    void aDatasetIsFoundWhereItWasAndItsLossCostsNoFrames() throws IOException {
        Path data = copyOfTheDataset();
        Path run = Runs.reckless(temp.resolve("run"));
        try (RunFolder folder = RunFolder.open(run)) {
            folder.noteDataset(data);
        }
        assertThat(stbench("view", run).with(ExitCode.DONE).err()).isEmpty();
        List<String> carried = frames(run);

        Disk.delete(data);

        assertThat(stbench("view", run).with(ExitCode.DONE).err()).contains("left as it is");
        assertThat(frames(run)).isNotEmpty().isEqualTo(carried);
        assertThat(stbench("view", run, "--out", temp.resolve("bare.html"))
                        .with(ExitCode.DONE)
                        .err())
                .contains("The dataset was not found", "--data");
        assertThat(temp.resolve("bare.html")).content().contains("The dataset was not found");
        assertThat(temp.resolve("bare.files/frames")).doesNotExist();
    }

    @Test
    void aDamagedShiftCostsOnlyItsOwnCasesTheirFrames() throws IOException {
        Path data = copyOfTheDataset();
        Path run = Runs.reckless(temp.resolve("run"));
        Disk.write(data.resolve("private/" + SHIFT + "/timeline.json"), "{");

        assertThat(stbench("view", run, "--data", data).with(ExitCode.DONE).err())
                .contains("for 2 cases are missing or damaged");

        assertThat(Disk.list(run.resolve("view.files/frames"))).hasSize(3);
        assertThat(run.resolve("view.files/cases/" + CASE + ".js"))
                .content()
                .contains("timeline.json:1", "50.00 m")
                .doesNotContain(temp.getFileName().toString());
    }

    @Test
    void opensASingleCaseAndAFolderOfArms() throws IOException {
        Path single = temp.resolve("single");
        stbench("run", Fixtures.Reckless.class.getName(), DATASET.resolve("private/" + CASE), "--out", single)
                .with(ExitCode.DONE);
        stbench("view", single, "--data", DATASET).with(ExitCode.DONE);
        assertThat(single.resolve("view.files/cases/" + CASE + ".js")).content().contains("50.00 m");
        assertThat(frames(single)).hasSize(5);

        Path arms = temp.resolve("arms");
        eval("all_unknown", arms.resolve("during-on")).with(ExitCode.DONE);
        eval("all_unknown", arms.resolve("during-off"), "--during", "off").with(ExitCode.PARTIAL);
        stbench("view", arms, "--data", DATASET).with(ExitCode.DONE);
        assertThat(arms.resolve("view.html")).content().contains("of the end questions alone", "A is unfinished");

        stbench("view", arms, single).isRefused("one run or two");
    }

    @Test
    void refusesWithoutWritingAnything() throws IOException {
        Path data = copyOfTheDataset();
        Path run = Runs.reckless(temp.resolve("run"));
        Path theirs = Runs.asUpstream(run, temp.resolve("theirs"));
        Path other = temp.resolve("other");
        Disk.copy(data, other, file -> true);
        for (Path file : Runs.files(other)) {
            if (file.endsWith("gold.jsonl")) {
                Disk.write(file, Files.readString(file).replaceAll("(\"qid\": \")....", "$1abcd"));
            }
        }
        eval("all_unknown", temp.resolve("end"), "--during", "off").with(ExitCode.PARTIAL);
        List<Path> before = Runs.files(temp);

        stbench("view", temp.resolve("nothing")).isRefused("there is no run here");
        stbench("view", data).isRefused("there is no run here");
        stbench("view", theirs, "--data", run).isRefused("has no private/index");
        stbench("view", theirs, "--data", other).isRefused("does not hold this run's questions");
        stbench("view", run, "--data", other).isRefused("does not hold this run's questions");
        stbench("view", theirs, "--frames", "al").isRefused("all");
        stbench("view", theirs, "--out", theirs.resolve("results.json")).isRefused("ends in .html");
        stbench("view", theirs, "--data", data, "--out", data.resolve("private/view.html"))
                .isRefused("among the dataset's own files");
        stbench("view", theirs, temp.resolve("end")).isRefused("differs from A in agent and during");

        assertThat(Runs.files(temp)).isEqualTo(before);
    }

    @Test
    void editingARunsPictureLeavesTheDatasetsAlone() throws IOException {
        Path data = copyOfTheDataset();
        Path run = temp.resolve("run");
        stbench("eval", "all_unknown", "--data", data, "--out", run, "--cases", CASE)
                .with(ExitCode.DONE);

        Files.writeString(run.resolve("view.files/frames/" + SHIFT + "/000011.jpg"), "annotated");

        String picture = "scripts/" + SHIFT + "/sensors/rgb/000011.jpg";
        assertThat(data.resolve(picture)).hasSameBinaryContentAs(DATASET.resolve(picture));
    }

    @ParameterizedTest
    @CsvSource({"0.11.0, +0.614, +0.609", "0.11.1, +0.609, +0.614", "0.12.0, '\"published\":[]', Claude Opus"})
    void thePublishedRowsAreThoseOfTheRunsRevision(String version, String shown, String absent) throws IOException {
        Path data = copyOfTheDataset();
        Disk.write(
                data.resolve("release.json"),
                Files.readString(data.resolve("release.json")).replace("0.11.0", version));
        Path run = temp.resolve("run");
        stbench("eval", "all_unknown", "--data", data, "--out", run, "--select", "job=drone")
                .with(ExitCode.DONE);
        Disk.delete(data);

        stbench("view", run, "--frames", "none").with(ExitCode.DONE);

        assertThat(run.resolve("view.html")).content().contains(shown).doesNotContain(absent);
    }

    private Path copyOfTheDataset() {
        Disk.copy(DATASET, temp.resolve("data"), file -> true);
        return temp.resolve("data");
    }

    private static List<String> frames(Path run) throws IOException {
        return Runs.files(run.resolve("view.files/frames")).stream()
                .map(file -> file.getFileName().toString())
                .toList();
    }
}
