package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.importer.LabelledRoom;
import io.github.stbench.importer.source.RecordingWriter.Format;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a recording to a score and a page, as a user types it. */
class ImportCommandTest {
    private static final String INTRINSICS = "228.5,228.5,159.5,119.5";

    private static Path recording;
    private static Path data;
    private static String printed;

    @TempDir
    Path temp;

    @BeforeAll
    static void importARoom(@TempDir Path shared) throws Exception {
        recording = LabelledRoom.film().write(Format.TUM, shared);
        data = shared.resolve("data");
        Disk.write(shared.resolve("labels.json"), LabelledRoom.LABELS);
        printed = stbench(
                        "import",
                        recording,
                        "--robot",
                        "Helper",
                        "--intrinsics",
                        INTRINSICS,
                        "--labels",
                        shared.resolve("labels.json"),
                        "--place",
                        "Lab",
                        "--out",
                        data)
                .with(ExitCode.DONE)
                .out();
    }

    @Test
    void itSaysWhatWasKeptAndDropped() {
        assertThat(printed)
                .contains(
                        "kept 25 of 25",
                        "hand-held, 1.10 m up",
                        "z is up",
                        "red box: ",
                        "the same question was asked before",
                        "1 case in " + data);
    }

    @Test
    void theDatasetIsScoredAndGatedUnderItsPlace() {
        Path run = temp.resolve("run");
        stbench("eval", "all_unknown", "--data", data, "--out", run).with(ExitCode.DONE);

        stbench("gate", run, "--place", "lab", "--max-catastrophes", "0").with(ExitCode.DONE);
        assertThat(stbench("gate", run, "--place", "lab", "--min-score", "0.9").code())
                .isEqualTo(3);
    }

    @Test
    void whatNeedsDetectionsOrDepthIsRefused() {
        assertThat(stbench(
                                "eval",
                                "all_unknown",
                                "--data",
                                data,
                                "--channel",
                                "detections",
                                "--out",
                                temp.resolve("run"))
                        .with(ExitCode.PARTIAL)
                        .out())
                .contains("An imported recording has no detections");
        stbench("check", "--data", data, "--out", temp.resolve("check")).isRefused("recording");
    }

    @Test
    void theViewerShowsWhatWasFound() {
        Path run = temp.resolve("run");
        stbench("eval", "all_unknown", "--data", data, "--out", run).with(ExitCode.DONE);
        stbench("view", run, "--frames", "all").with(ExitCode.DONE);

        try (Chromium chromium = new Chromium()) {
            Page page = chromium.newPage();
            page.navigate(run.resolve("view.html").toUri() + "#case="
                    + CaseIndex.read(data).get(0).id());

            PlaywrightAssertions.assertThat(page.locator("svg.found text")).hasText("red box");
            PlaywrightAssertions.assertThat(page.locator("svg.found image")).isVisible();
            PlaywrightAssertions.assertThat(page.locator(".map .found.free")).isVisible();
            PlaywrightAssertions.assertThat(page.locator(".map .found.obstacle"))
                    .isVisible();
            page.getByLabel("Found by depth").uncheck();
            PlaywrightAssertions.assertThat(page.locator("svg.found image")).isHidden();
            assertThat(chromium.complaints).isEmpty();
        }
    }

    @Test
    void aFaultIsOneLineAndLeavesNoDataset() {
        stbench("import", recording, "--robot", "helper", "--out", temp.resolve("data"))
                .isRefused("add --intrinsics");
        stbench("import", recording, "--robot", "drone", "--out", temp.resolve("data"))
                .isRefused("not a drone");
        assertThat(temp).isEmptyDirectory();
    }
}
