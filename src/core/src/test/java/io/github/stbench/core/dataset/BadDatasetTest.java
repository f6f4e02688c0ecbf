package io.github.stbench.core.dataset;

import static io.github.stbench.core.Conformance.ITS_SHIFT;
import static io.github.stbench.core.Conformance.SHORT_CASE;
import static io.github.stbench.core.Conformance.edit;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.stream.FrameImage;
import io.github.stbench.core.stream.StoredCaseStream;
import io.github.stbench.core.stream.StreamWrappers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadDatasetTest {
    @TempDir
    Path root;

    private CaseFiles files;
    private ShiftFiles shift;

    @BeforeEach
    void copy() throws IOException {
        Conformance.copyDataset(root);
        files = new CaseFiles(root, SHORT_CASE);
        shift = new ShiftFiles(root, ITS_SHIFT);
    }

    @Test
    void aMissingFolder() {
        assertThatThrownBy(() -> CaseIndex.read(root.resolve("nope")))
                .hasMessageStartingWith(root.resolve("nope") + ": there is no such folder");
        assertThatThrownBy(() -> CaseIndex.read(root.resolve("private")))
                .hasMessageContaining("holds scripts/ and private/");
    }

    @Test
    void aLineCutInTheMiddleOfTheFile() throws IOException {
        edit(files.golds(), text -> text.replaceFirst("\"profile_m\": \\[.*", "\"profile_m\": [1.0,"));
        assertRefused(files.golds() + ":2: the JSON is cut short");
    }

    @Test
    void aFileCutAtItsEnd() throws IOException {
        edit(files.questions(), text -> text.substring(0, text.length() - 20));
        assertRefused(files.questions() + ":4: the JSON is cut short");
    }

    @Test
    void aLineThatIsNoJson() throws IOException {
        edit(shift.poses(), text -> "\n\n<html>\n" + text);
        assertRefused(shift.poses() + ":3: not valid JSON");
    }

    @Test
    void aMissingFrame() throws IOException {
        Files.delete(shift.picture(9));
        assertRefused(shift.poses() + ":10: \"k\" is a frame whose image " + shift.picture(9) + " is missing");
    }

    @Test
    void aMissingFile() throws IOException {
        Files.delete(shift.timeline());
        assertRefused(shift.timeline() + ": the file is missing");
    }

    @Test
    void tooFewPoses() throws IOException {
        edit(shift.poses(), text -> text.lines().limit(9).collect(joining("\n")));
        assertRefused(shift.poses() + ": the file ends after 9 rows, but the case needs 14");
    }

    @Test
    void anIdThatIsAPath() throws IOException {
        Path entry = root.resolve("private/index/" + SHORT_CASE + ".json");
        edit(entry, text -> text.replace(ITS_SHIFT, "../../etc"));
        assertRefused(entry + ":3: \"script\" must be an id of 16 lower-case hex digits, not \"../../etc\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "need_m": 0.15,       |                        | "tolerances" lacks the key "need_m"
            "need_m": 0.15        | "need_m": 0            | "tolerances.need_m" must be a number above 0, not 0
            "slice": "answerable" | "slice": "unknown"     | "slice" must be answerable for this gold
            "credit": "graded"    | "credit": "regret"     | "credit" must be one of graded, not "regret"
            "value": 5.0          | "value": NaN           | "gold" is not a well-formed answer
            "region": null        | "colour": null         | "colour" is not a key of this format
            "qid": "9aef          | "qid": "../f           | "qid" must be an id
            """)
    void aBadGold(String good, String bad, String cause) throws IOException {
        edit(files.golds(), text -> text.replaceFirst(Pattern.quote(good), bad == null ? "" : bad));
        assertRefused(files.golds() + ":1: " + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "yaw_deg": -90.0        | "yaw_deg": "-90"  | "pose.yaw_deg" must be a finite number, not "-90"
            "yaw_deg": -90.0        | "yaw_deg": NaN    | "pose.yaw_deg" must be a finite number
            "yaw_deg": -90.0        | "yaw_deg": null   | "pose.yaw_deg" must have a value, not null
            , "yaw_deg": -90.0      |                   | "pose" lacks the key "yaw_deg"
            [5.4, 5.05, 0.0]        | [5.4, 5.05]       | "pose.pos" must be a list of 3 numbers, not [5.4,5.05]
            [5.4, 5.05, 0.0]        | [5.4, null, 0.0]  | "pose.pos.1" must have a value, not null
            [5.4, 5.05, 0.0]        | [5.4, "5", 0.0]   | "pose.pos.1" must be a finite number, not "5"
            [5.4, 5.05, 0.0]        | 5.4               | "pose.pos" must be a list of numbers, not 5.4
            "pitch_deg": -15.0      | "pitch_deg": 15.0 | "camera.rot" must be the rotation that the angles beside it state
            [0.701058, 0.092296     | [0.1, 0.092296    | "camera.rot" must be a quaternion [w, x, y, z] of length 1
            "battery_pct": 95       | "door": "open"    | "status.door" must be a number, true or false, not "open"
            "phase": "waiting",     |                   | "status" lacks the key "phase"
            """)
    void aBadPose(String good, String bad, String cause) throws IOException {
        edit(shift.poses(), text -> text.replaceFirst(Pattern.quote(good), bad == null ? "" : bad));
        assertThatThrownBy(() -> JsonFiles.lines(shift.poses()).get(0).bind(PoseLine.class))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(shift.poses() + ":1: " + cause);
    }

    @Test
    void aPictureOfAnotherSizeThanTheLens() throws IOException {
        edit(shift.camera(), text -> text.replace("640", "1280"));
        Case read = Dataset.open(root).read(Conformance.info(SHORT_CASE));

        assertThatThrownBy(() -> StoredCaseStream.of(read)
                        .frames()
                        .get(0)
                        .forAgent(DepthSensor.inMillimetres(0, 10))
                        .jpeg())
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(
                        shift.picture(7) + ": the picture is 640 by 480 pixels, but camera.json states 1280 by 480");
    }

    @Test
    void aJobThatNothingDescribes() throws IOException {
        edit(shift.timeline(), text -> text.replace("helper/1", "butler/1"));
        assertThatThrownBy(() -> Dataset.open(root).read(Conformance.info(SHORT_CASE)))
                .hasMessageContainingAll("\"episode.job\" must be helper/1, the job of " + shift.robot());

        edit(shift.robot(), text -> text.replace("\"helper\"", "\"butler\""));
        assertRefused(shift.robot() + ":1: the entry lacks the key \"margins\"");
    }

    @Test
    void aQuestionOutsideItsCase() throws IOException {
        edit(files.questions(), text -> text.replaceFirst("\"decision_k\": 11", "\"decision_k\": 14"));
        assertRefused(files.questions() + ":1: \"decision_k\" must be one of the case's frames, 7 to 13");
    }

    @Test
    void aRepeatedQuestion() throws IOException {
        edit(files.questions(), text -> text + text.lines().findFirst().orElseThrow());
        assertRefused(files.questions() + ":5: \"qid\" repeats");
    }

    @Test
    void aQuestionWithoutAGold() throws IOException {
        edit(files.golds(), text -> text.lines().skip(1).collect(joining("\n")));
        assertRefused(files.questions() + ":1: \"qid\" has no row in " + files.golds());
    }

    @Test
    void aWindowThatContradictsTheTimeline() throws IOException {
        edit(files.window(), text -> text.replace("\"k1\": 14", "\"k1\": 13"));
        assertRefused(files.window() + ":7: \"k1\" must be 14");
    }

    @Test
    void aManifestFromTheFuture() throws IOException {
        Files.writeString(root.resolve(GeneratedManifest.FILE_NAME), "{\"format\": 2}");
        assertRefused(root.resolve(GeneratedManifest.FILE_NAME) + ":1: \"format\" is 2, which is newer");
    }

    private void assertRefused(String message) {
        assertThatThrownBy(() -> StreamWrappers.NONE.streamOf(Dataset.open(root).read(Conformance.info(SHORT_CASE))))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @CsvSource({"gold.jsonl, true", "gold.jsonl, false", "questions.jsonl, true", "questions.jsonl, false"})
    void aCaseThatHasLostAFileDoesNotLeaveTheDatasetUnnoticed(String name, boolean withRelease) throws IOException {
        Path file = files.golds().resolveSibling(name);
        if (!withRelease) {
            Files.delete(root.resolve(ReleaseManifest.FILE_NAME));
        }

        Files.writeString(file, "\n");
        assertThatThrownBy(() -> CaseIndex.read(root)).hasMessageStartingWith(file + ": the file is empty");
        Files.delete(file);
        assertThatThrownBy(() -> CaseIndex.read(root)).hasMessageStartingWith(file + ": the file is missing");
    }

    @Test
    void aCaseLeavesOnlyWithItsFolderItsEntryAndItsLineInTheRelease() throws IOException {
        Path entry = CaseIndex.entry(root, SHORT_CASE);
        Path release = root.resolve(ReleaseManifest.FILE_NAME);
        Path aside = Files.move(release, root.resolve("aside"));
        Files.delete(entry);
        assertRefused(entry + ": the file is missing");

        Disk.delete(files.golds().getParent());
        assertThat(CaseIndex.read(root)).hasSize(6);

        Files.move(aside, release);
        assertRefused(entry + ": the file is missing");
    }

    @Test
    void questionsAndGoldsThatAreCutAlike() throws IOException {
        edit(files.questions(), text -> text.lines().limit(3).collect(joining("\n")));
        edit(files.golds(), text -> text.lines().limit(3).collect(joining("\n")));
        assertRefused(files.questions() + ": the file ends after 3 of the 4 questions");
    }

    @Test
    void aGoldLostFromACaseThatIsNotRunStillStopsTheRun() throws IOException {
        edit(files.golds(), text -> text.lines().limit(3).collect(joining("\n")));
        assertThatThrownBy(() -> Dataset.open(root)).hasMessageContaining("has no row in " + files.golds());
    }

    @Test
    void aCaseThatAsksNothingNeedsNoEmptyFiles() throws IOException {
        Files.delete(new CaseFiles(root, "5da627babb95dd0e").golds());
        assertThat(CaseIndex.read(root)).hasSize(7);
    }

    @Test
    void aCutDepthImage() throws IOException {
        Files.write(shift.depth(7), Arrays.copyOf(Files.readAllBytes(shift.depth(7)), 100));
        assertThatThrownBy(() -> FrameImage.pngFile(shift.depth(7)).bytes()).hasMessageContaining("not a whole PNG");
    }
}
