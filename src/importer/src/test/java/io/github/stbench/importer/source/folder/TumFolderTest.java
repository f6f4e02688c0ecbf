package io.github.stbench.importer.source.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Pixel;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.RecordingWriter.Format;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.importer.source.ShortDrive;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.image.ImageEncoder;
import io.github.stbench.importer.source.timing.FrameAndPoseSynchroniser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TumFolderTest {
    private static final String SECOND_KEPT_PICTURE = "rgb/1700000000.300000.png";
    private static final String SECOND_KEPT_DEPTH = "depth/1700000000.330000.png";

    private SourceOptions options = ShortDrive.writer().options(Format.TUM);
    private Path folder;

    @BeforeEach
    void write(@TempDir Path temp) throws Exception {
        folder = ShortDrive.writer().write(Format.TUM, temp);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t", ",", ", ", ";", "   "})
    void listsMayBeSavedByAnyEditorInAnyOrder(String separator) throws IOException {
        List<RigidTransform> expected = poses();
        for (String list : List.of("rgb.txt", "depth.txt", "groundtruth.txt")) {
            List<String> lines = new ArrayList<>(Files.readAllLines(folder.resolve(list)));
            Collections.shuffle(lines, new Random(1));
            String text = String.join("\r\n\r\n", lines).replace(" ", separator).replace('/', '\\');
            Disk.write(folder.resolve(list), "\uFEFF" + text);
        }

        assertThat(poses()).isEqualTo(expected);
    }

    @Test
    void picturesWhileTheTrackerWasLostAreDropped() throws IOException {
        replaceIn("groundtruth.txt", "(?m)^(1700000001\\.[0-4]\\d+) .*", "$1 nan nan nan nan nan nan nan");

        assertThat(TumFolder.read(folder, options).dropped()).containsEntry(FrameAndPoseSynchroniser.NO_POSE, 6);
    }

    @Test
    void theDepthScaleAndTheDistortionApply() {
        Recording recording =
                TumFolder.read(folder, Given.with(Given.withDepthScale(options, 1000), Distortion.parse("0.3,0,0,0")));

        assertThat(recording.frames().get(0).depth().at(30, 20)).isEqualTo(5);
        assertThat(recording.frames().get(0).depth().at(63, 47)).isZero();
        assertThat(recording.originals().undistorted(new Pixel(60, 24.75)).u()).isCloseTo(57.77, within(0.01));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            groundtruth.txt | ( \\S+){3}\\n\\z     | ''                 | groundtruth.txt: line 61 has 5 fields, not the 8
            groundtruth.txt | \\S+\\n\\z           | 0                  | groundtruth.txt: line 61 is no pose
            groundtruth.txt | '# '                 | ''                 | line 1 has "timestamp" where a number belongs
            groundtruth.txt | qx qy qz qw          | qw qx qy qz        | groundtruth.txt: line 1 names qw before qx
            groundtruth.txt | (?m)^1               | 2                  | groundtruth.txt covers 2699999999.89 to
            rgb.txt         | (?m)^(\\d+)\\.(\\d+) | $1$2               | rgb.txt: line 2 has the timestamp 1700000000000000
            rgb.txt         | ' \\S+\\n\\z'        | ''                 | rgb.txt: line 21 has 1 field
            depth.txt       | (?s).+               | ''                 | depth.txt: lists no images
            """)
    void aBadListIsNamed(String list, String pattern, String replacement, String message) throws IOException {
        replaceIn(list, pattern, replacement);

        assertRefused(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"groundtruth.txt", SECOND_KEPT_PICTURE, SECOND_KEPT_DEPTH})
    void aMissingFileIsNamedOnOpening(String file) throws IOException {
        Files.delete(folder.resolve(file));

        assertThatThrownBy(() -> TumFolder.read(folder, options))
                .hasMessageStartingWith(folder.resolve(file) + ": the file is missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {SECOND_KEPT_PICTURE, SECOND_KEPT_DEPTH})
    void aCutImageIsNamed(String file) throws IOException {
        Disk.write(folder.resolve(file), Arrays.copyOf(Files.readAllBytes(folder.resolve(file)), 60));

        assertRefused(folder.resolve(file) + ": the image is cut short");
    }

    @Test
    void aPictureOfDepthIsRefused() {
        Disk.write(
                folder.resolve(SECOND_KEPT_DEPTH),
                ImageEncoder.png(new BufferedImage(64, 48, BufferedImage.TYPE_BYTE_GRAY)));

        assertRefused("330000.png: not a 16-bit grey image");
    }

    @ParameterizedTest
    @CsvSource({
        SECOND_KEPT_PICTURE + ", 'is 32 by 24 pixels, but the first was 64 by 48'",
        SECOND_KEPT_DEPTH + ", 'is 32 by 24 pixels, but the first was 64 by 48'",
        "depth/1700000000.030000.png, one set of intrinsics cannot fit both"
    })
    void anImageOfAnotherSizeIsRefused(String file, String message) {
        Disk.write(folder.resolve(file), ImageEncoder.png(new BufferedImage(32, 24, BufferedImage.TYPE_USHORT_GRAY)));

        assertRefused(message);
    }

    @Test
    void intrinsicsMustBeGivenAndFitTheImages() {
        options = Given.NOTHING;
        assertRefused("add --intrinsics FX,FY,CX,CY");

        options = Given.with(Given.NOTHING, Intrinsics.parse("52,52,319.5,239.5"));
        assertRefused("far from the middle of images of 64 by 48");

        options = Given.with(Given.NOTHING, Intrinsics.parse("0.8,0.8,32,24"));
        assertRefused("state it in pixels");
    }

    private List<RigidTransform> poses() {
        return TumFolder.read(folder, options).frames().stream()
                .map(RecordedFrame::depthPose)
                .toList();
    }

    private void replaceIn(String list, String pattern, String replacement) throws IOException {
        Disk.write(folder.resolve(list), Files.readString(folder.resolve(list)).replaceAll(pattern, replacement));
    }

    private void assertRefused(String message) {
        assertThatThrownBy(() -> TumFolder.read(folder, options).frames().forEach(frame -> {
                    frame.jpeg();
                    frame.depth();
                }))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
