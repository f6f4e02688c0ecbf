package io.github.stbench.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.depth.PosedLens;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Format;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.importer.source.SourceOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fault gives a message that names it, and no dataset. */
class RefusedImportTest {
    private static final SourceOptions RIGHT = Given.with(Given.NOTHING, Intrinsics.of(BoxRoom.LENS));
    private static Path sound;

    @TempDir
    Path folder;

    @BeforeAll
    static void film(@TempDir Path shared) throws Exception {
        sound = BoxRoom.with().film().write(Format.TUM, shared);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 0.9, 1.1, 2})
    void wrongFocalLength(double factor) {
        assertRefused(
                sound,
                Given.with(Given.NOTHING, Intrinsics.of(PosedLens.zoomed(BoxRoom.LENS, factor))),
                "the intrinsics are wrong",
                "with about 2");
    }

    @Test
    void wrongPrincipalPoint() {
        assertRefused(
                sound, Given.with(Given.NOTHING, new Intrinsics(228.5, 228.5, 159.5, 100)), "the intrinsics are wrong");
    }

    @ParameterizedTest
    @CsvSource({"1000, about 5", "4500, about 1.1", "5500, about 0.9", "5000000, about 0.001"})
    void wrongDepthScale(double unitsPerMetre, String estimate) {
        assertRefused(
                sound,
                Given.withDepthScale(RIGHT, unitsPerMetre),
                "the depth scale is wrong",
                estimate,
                "--depth-scale");
    }

    @Test
    void invertedPoses() throws Exception {
        assertRefused(BoxRoom.with().film(BoxRoom::walk, RigidTransform::inverse), "the poses are inverted");
    }

    @Test
    void posesInABodysAxes() throws Exception {
        assertRefused(
                BoxRoom.with().film(BoxRoom::walk, RigidTransform.OPTICAL_TO_BODY.inverse()::then), "a body's axes");
    }

    @Test
    void aCameraThatOnlyTurnsCannotConfirmItsDepthScale() throws Exception {
        assertRefused(
                BoxRoom.with().film(time -> BoxRoom.camera(1, 0, 1.1, 8 * time - 40, -35, 0), pose -> pose),
                "moves too little",
                "depth scale");
    }

    @ParameterizedTest
    @ValueSource(doubles = {25, 45})
    void onlyWallsInView(double pitchDeg) throws Exception {
        BoxRoom walls = BoxRoom.with(
                new BoxRoom.Box(2.8, 2.9, -0.2, 0.3, 0, 4, 0xffffff), new BoxRoom.Box(3.4, 4, -4, 4, 0, 4, 0x808080));

        assertRefused(
                walls.film(
                        time -> BoxRoom.camera(0.3 + 0.16 * time, 0, 1.3, 20 * Math.sin(time), pitchDeg, 0),
                        pose -> pose),
                "no floor is in view");
    }

    @Test
    void aTableTopIsNoFloor() throws Exception {
        BoxRoom table = new BoxRoom(time -> List.of(
                new BoxRoom.Box(-4, 6, -4, 4, 0, 0.7, 0xc0b090),
                new BoxRoom.Box(1.4, 1.6, 0.25, 0.5, 0, 0.9, 0x2040a0),
                new BoxRoom.Box(2.4, 2.6, -0.4, 0.3, 0, 1, 0x2040a0)));

        assertRefused(table.film(), "no floor is in view", "as a table top does", "--camera-height 0.40");
    }

    @Test
    void aLevelWithThingsBeneathItIsNoFloor() throws Exception {
        BoxRoom overAPit = new BoxRoom(time -> List.of(
                new BoxRoom.Box(-4, 2.4, -4, 0.4, -0.1, 0, 0xc0b090), new BoxRoom.Box(3, 3.5, -4, 4, -9, 2, 0x2040a0)));

        assertRefused(overAPit.film(), "no floor is in view", "has other things beneath it");
    }

    @Test
    void noFairQuestion() throws Exception {
        BoxRoom overhang = new BoxRoom(time -> List.of(
                BoxRoom.FLOOR,
                new BoxRoom.Box(2.6, 3.5, -3, 3, 0.4, 0.7, 0x2040a0),
                new BoxRoom.Box(2.8, 3, -0.2, 0.2, 0, 0.4, 0x2040a0)));

        assertRefused(overhang.film(), "no question is fair", "not seen to meet the floor");
    }

    @Test
    void aMissingTopic() throws Exception {
        RecordingWriter filmed = BoxRoom.with().film();
        RecordingWriter withoutDepth = new RecordingWriter(
                filmed.lens(), filmed.pictures().subList(0, 2), List.of(), filmed.cameraPoses(), List.of());

        assertRefused(
                withoutDepth.write(Format.ROS1_BAG, folder),
                filmed.options(Format.ROS1_BAG),
                "depth",
                "/camera/color/image_raw");
    }

    @Test
    void aCutFileInTheSecondRecordingLeavesNothingOfTheFirst() throws Exception {
        Path cut = folder.resolve("cut");
        Disk.copy(sound, cut, file -> true);
        Path last = Disk.list(cut.resolve("rgb")).get(24);
        Files.write(last, Arrays.copyOf(Files.readAllBytes(last), 200));

        assertRefused(List.of(sound, cut), RIGHT, last.toString(), "cut");
    }

    @Test
    void aFolderWithOtherFilesIsLeftAlone() {
        Disk.write(folder.resolve("notes.txt"), "mine");

        assertThatThrownBy(() -> Importer.run(List.of(sound), Given.forHelper(RIGHT), folder, ProgressListener.SILENT))
                .hasMessageContaining("is not empty");
        assertThat(Disk.list(folder)).containsExactly(folder.resolve("notes.txt"));
    }

    private void assertRefused(RecordingWriter recording, String... words) throws Exception {
        assertRefused(recording.write(Format.TUM, folder), RIGHT, words);
    }

    private void assertRefused(Path recording, SourceOptions options, String... words) {
        assertRefused(List.of(recording), options, words);
    }

    private void assertRefused(List<Path> recordings, SourceOptions options, String... words) {
        Path out = folder.resolve("data");
        assertThatThrownBy(() -> Importer.run(recordings, Given.forHelper(options), out, ProgressListener.SILENT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(words);
        assertThat(out).doesNotExist();
    }
}
