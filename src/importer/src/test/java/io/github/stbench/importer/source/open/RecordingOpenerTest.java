package io.github.stbench.importer.source.open;

import static io.github.stbench.importer.source.ShortDrive.START;
import static io.github.stbench.importer.source.ShortDrive.assertSameColour;
import static io.github.stbench.importer.source.ShortDrive.assertSamePose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Format;
import io.github.stbench.importer.source.ShortDrive;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.timing.FrameAndPoseSynchroniser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordingOpenerTest {
    private final RecordingWriter writer = ShortDrive.writer();

    @TempDir
    Path temp;

    @ParameterizedTest
    @EnumSource(Format.class)
    void everyFormatGivesTheSameFrames(Format format) throws Exception {
        boolean clocked = format != Format.FILE_PER_FRAME;
        boolean hasBase = format.name().startsWith("ROS");

        try (Recording recording =
                RecordingOpener.open(writer.write(format, temp), writer.options(format), ProgressListener.SILENT)) {
            assertThat(recording.name()).startsWith("run");
            assertThat(recording.lenses()).isEqualTo(new Recording.Lenses(ShortDrive.LENS, ShortDrive.LENS, true));
            assertThat(recording.picturesRead()).isEqualTo(ShortDrive.PICTURES);
            assertThat(recording.dropped()).containsExactly(entry(FrameAndPoseSynchroniser.THINNED, 13));
            assertThat(recording.start())
                    .isEqualTo(Optional.of(Instant.ofEpochSecond((long) START)).filter(start -> clocked));
            for (int number = 0; number < ShortDrive.PICTURES; number += 3) {
                RecordedFrame frame = recording.frames().get(number / 3);
                double time = START + number / 10.0;
                double depthTime = time + ShortDrive.DEPTH_DELAY_S;
                assertThat(frame.time()).isCloseTo(clocked ? time : time - START, within(1e-5));
                assertSamePose(frame.colourPose(), ShortDrive.camera(clocked ? time : depthTime));
                assertSamePose(frame.depthPose(), ShortDrive.camera(depthTime));
                assertThat(frame.base().isPresent()).isEqualTo(hasBase);
                frame.base().ifPresent(base -> assertSamePose(base, ShortDrive.base(time)));
                assertImages(frame, number);
            }

            assertImages(recording.originals().named(fifthPicture(format)).orElseThrow(), 4);
            assertThat(recording.originals().named("other.png")).isEmpty();
        }
    }

    @Test
    void whatIsNoRecordingIsToldWhatOneIs() {
        assertThatThrownBy(() -> RecordingOpener.open(temp, Given.NOTHING, ProgressListener.SILENT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(temp.toString(), "not a recording", "rgb.txt", ".mcap");
        assertThatThrownBy(() -> RecordingOpener.open(temp.resolve("run.bag"), Given.NOTHING, ProgressListener.SILENT))
                .hasMessageEndingWith("run.bag: there is no such file or folder");
    }

    @Test
    void aFolderRefusesTheOptionsOfABag() throws Exception {
        Path folder = writer.write(Format.TUM, temp);
        SourceOptions options = Given.with(writer.options(Format.TUM), BagOption.DEPTH_TOPIC, "/depth");

        assertThatThrownBy(() -> RecordingOpener.open(folder, options, ProgressListener.SILENT))
                .hasMessageEndingWith("not a bag; leave out --depth-topic");
    }

    /** It is thinned out, but a label may still name it. */
    private static String fifthPicture(Format format) {
        return switch (format) {
            case TUM -> "1700000000.400000.png";
            case FILE_PER_FRAME -> "frame-000012.color.jpg";
            default -> "1700000000.400000000";
        };
    }

    private static void assertImages(RecordedFrame frame, int number) throws IOException {
        int colour = ShortDrive.picture(number).getRGB(9, 9);
        assertSameColour(frame.picture().getRGB(9, 9), colour);
        assertThat(frame.jpeg()).startsWith(0xFF, 0xD8);
        assertSameColour(ImageIO.read(new ByteArrayInputStream(frame.jpeg())).getRGB(9, 9), colour);
        assertThat(frame.depth().metres())
                .containsExactly(ShortDrive.depth(number).metres(), within(0.0006f));
    }
}
