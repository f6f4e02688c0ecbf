package io.github.stbench.importer.source.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.DepthImage;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Format;
import io.github.stbench.importer.source.ShortDrive;
import io.github.stbench.importer.source.timing.FrameAndPoseSynchroniser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilePerFrameFolderTest {
    private Path scene;
    private Path sequence;

    @BeforeEach
    void write(@TempDir Path temp) throws Exception {
        scene = ShortDrive.writer().write(Format.FILE_PER_FRAME, temp);
        sequence = scene.resolve("seq-01");
    }

    @Test
    void theScenesIntrinsicsAreTheDepthCamerasAndTheOptionGivesTheColourCameras() {
        Intrinsics colour = Intrinsics.parse("45,45,31.5,23.5");

        assertThat(read(sequence).lenses()).isEqualTo(new Recording.Lenses(ShortDrive.LENS, ShortDrive.LENS, false));
        assertThat(FilePerFrameFolder.read(sequence, Given.with(Given.NOTHING, colour), ProgressListener.SILENT)
                        .lenses())
                .isEqualTo(new Recording.Lenses(colour.lens(64, 48), ShortDrive.LENS, true));
    }

    @Test
    void aSceneOfSeveralSequencesIsImportedByNamingThem() throws IOException {
        assertThat(read(scene).name()).isEqualTo("run-seq-01");

        Files.createDirectory(scene.resolve("seq-02"));

        assertThat(read(sequence).name()).isEqualTo("run-seq-01");
        assertThatThrownBy(() -> read(scene)).hasMessageContainingAll("2 sequences", sequence.toString());
        assertThatThrownBy(() -> read(scene.resolve("seq-02"))).hasMessageContaining("holds no files such as");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-inf", "nan", "-1.#INF", "-nan(ind)"})
    void aFrameWhosePoseIsNotFiniteIsDroppedAndCounted(String number) {
        Disk.write(sequence.resolve("frame-000009.pose.txt"), (number + " ").repeat(16));

        Recording recording = read(scene);

        assertThat(recording.dropped()).containsEntry(FrameAndPoseSynchroniser.NO_POSE, 1);
        assertThat(recording.frames().get(1).name()).isEqualTo("frame-000012.color.jpg");
    }

    @Test
    void theLargestDepthValueIsNoReading() {
        float[] metres = ShortDrive.depth(0).metres();
        metres[1] = 65.535f;
        metres[2] = 40;
        Disk.write(
                sequence.resolve("frame-000000.depth.png"), RecordingWriter.png(new DepthImage(64, 48, metres), 1000));

        assertThat(read(scene).frames().get(0).depth().metres()).startsWith(0, 0, 40, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seq-01/frame-000003.pose.txt | 1 0 0 0 0 1 0 0 0 0             | holds 10 numbers, not the 16
            seq-01/frame-000003.pose.txt | 1 0 0 0 0 1 0 0 0 0 1 0 4 5 6 1 | the last row is not 0 0 0 1
            seq-01/frame-000003.pose.txt | 2 0 0 0 0 2 0 0 0 0 2 0 0 0 0 1 | the matrix scales
            camera-intrinsics.txt        | 50 0 0 0 50 0 32 24 1           | not a camera matrix
            camera-intrinsics.txt        | 50 50 32 24                     | holds 4 numbers, not the 9
            """)
    void aBadMatrixIsNamed(String file, String content, String message) {
        Disk.write(scene.resolve(file), content);

        assertThatThrownBy(() -> read(scene))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(Path.of(file).getFileName() + ": " + message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"color.jpg", "depth.png", "pose.txt"})
    void aMissingFileIsNamed(String ending) throws IOException {
        Files.delete(sequence.resolve("frame-000009." + ending));

        assertThatThrownBy(() -> read(scene))
                .hasMessageContainingAll("frame-000009." + ending.substring(0, 4), "is missing");
    }

    @Test
    void withoutIntrinsicsTheOptionIsNamed() throws IOException {
        Files.delete(scene.resolve("camera-intrinsics.txt"));

        assertThatThrownBy(() -> read(scene)).hasMessageEndingWith("add --intrinsics FX,FY,CX,CY");
    }

    private static Recording read(Path folder) {
        return FilePerFrameFolder.read(folder, Given.NOTHING, ProgressListener.SILENT);
    }
}
