package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.DATASET;
import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.episodes.trial.StoredTrial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command replaces or deletes a file that stbench did not write. */
class ForeignFilesTest {
    private static final String THEIRS = "{\"mine\": \"years of work\"}";

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "results.md",
                "view.html",
                "results.json",
                "notes.txt",
                "cases/" + CASE + "/rows.jsonl",
                "jmh/jmh.log"
            })
    void aFolderThatIsNotARunIsRefusedAndLeftAsItWas(String name) throws IOException {
        Path out = temp.resolve("out");
        Path file = plant(out.resolve(name));

        eval("all_unknown", out).isRefused(out.toString());
        eval("all_unknown", out, "--fresh").isRefused(out.toString());
        stbench("latency", "all_unknown", "--data", DATASET, "--out", out, "--fresh")
                .isRefused(out.toString());
        single(out).isRefused(out.toString());
        episodes(out).isRefused(out.toString());
        stbench("study", "--out", out).isRefused(out.toString());

        assertThat(Runs.files(out)).containsExactly(file);
        assertThat(file).hasContent(THEIRS);
    }

    @Test
    void startingAfreshKeepsWhatWasPutAmongARunsFiles() {
        Path out = temp.resolve("out");
        eval("all_unknown", out, "--repeats", 2, "--cases", CASE).with(ExitCode.DONE);
        List<Path> planted = Stream.of(
                        "notes.txt",
                        "cases/" + CASE + "/notes.txt",
                        "cases/" + CASE + "/repeats/2/notes.txt",
                        "cases/0123456789abcdef/notes.txt",
                        "view.files/notes.txt",
                        "view.files/frames/marked.png",
                        "view.files/cases/mine.js",
                        "jmh/notes.txt")
                .map(name -> plant(out.resolve(name)))
                .toList();
        Path log = plant(out.resolve("jmh/jmh.log"));

        eval("all_unknown", out, "--fresh", "--select", "job=drone").with(ExitCode.DONE);

        assertThat(planted).allSatisfy(file -> assertThat(file).hasContent(THEIRS));
        assertThat(log).doesNotExist();
        assertThat(Disk.files(out.resolve("cases/" + CASE))).hasSize(2);
    }

    @Test
    void playingATrialAgainKeepsWhatWasPutInItsFolder() {
        Path out = temp.resolve("out");
        episodes(out).with(ExitCode.DONE);
        Path notes = plant(StoredTrial.readAll(out).get(0).folder().resolve("agent/notes.txt"));

        episodes(out).with(ExitCode.DONE);

        assertThat(notes).hasContent(THEIRS);
    }

    @Test
    void outputOfOneKindIsNotWrittenOverAnother() {
        Path run = temp.resolve("run");
        Path trials = temp.resolve("trials");
        eval("all_unknown", run, "--cases", CASE).with(ExitCode.DONE);
        episodes(trials).with(ExitCode.DONE);

        episodes(run).isRefused("it holds a run");
        single(run).isRefused("it holds a run");
        single(run.resolve("cases/" + CASE)).isRefused("a case of a whole run");
        eval("all_unknown", trials).isRefused("it holds episodes");
        eval("all_unknown", temp, "--cases", CASE).with(ExitCode.DONE);
    }

    @Test
    void aFileThatIsNamedIsReplacedOnlyIfItIsEarlierOutput() {
        Path run = temp.resolve("run");
        eval("all_unknown", run, "--cases", CASE).with(ExitCode.DONE);
        Path theirs = plant(temp.resolve("index.html"));
        Path picture = plant(temp.resolve("page.files/frames/logo.jpg"));

        stbench("view", run, "--out", theirs).isRefused("is not a page that stbench wrote");
        stbench("eval", "compare", run, run, "--out", theirs).isRefused("is not a comparison");
        stbench("check", "--data", DATASET, "--out", theirs).isRefused("is not a check's report");
        stbench("merge", run, "--out", picture.getParent()).isRefused("it holds logo.jpg");
        for (int time = 0; time < 2; time++) {
            stbench("view", run, "--out", temp.resolve("page.html")).with(ExitCode.DONE);
            stbench("eval", "compare", run, run, "--out", temp.resolve("compared.md"))
                    .with(ExitCode.DONE);
            single(temp.resolve("single")).with(ExitCode.DONE);
        }
        Path report = plant(run.resolve("results.md"));
        eval("all_unknown", run, "--fresh").isRefused("is not a run's report");

        assertThat(List.of(theirs, picture, report))
                .allSatisfy(file -> assertThat(file).hasContent(THEIRS));
    }

    private static Fixtures.Exited single(Path out) {
        return stbench("run", "all_unknown", DATASET.resolve("private/" + CASE), "--out", out);
    }

    private static Fixtures.Exited episodes(Path out) {
        return stbench(
                "episodes",
                "stop",
                "--tasks",
                "bakeoff",
                "--only",
                1,
                "--no-recording",
                "--judge",
                "rules",
                "--fresh",
                "--out",
                out);
    }

    private static Path plant(Path file) {
        Disk.write(file, THEIRS);
        return file;
    }
}
