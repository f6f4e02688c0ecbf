package io.github.stbench.importer.source.bag;

import static io.github.stbench.importer.source.RecordingWriter.OPTICAL_FRAME;
import static io.github.stbench.importer.source.ShortDrive.START;
import static io.github.stbench.importer.source.ShortDrive.assertSamePose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.BagWriter;
import io.github.stbench.importer.source.BagWriter.Storage;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Format;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.importer.source.RosFields;
import io.github.stbench.importer.source.ShortDrive;
import io.github.stbench.importer.source.SourceOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RosBagTest {
    private static final String PICTURES = "/camera/color/image_raw";

    private final BagWriter writer = ShortDrive.writer().bag(Format.ROS1_BAG);

    @TempDir
    Path temp;

    @ParameterizedTest
    @EnumSource(Storage.class)
    void aStorageFileIsReadByItselfButNotOnceCut(Storage storage) throws Exception {
        Path bag = writer.write(storage, temp);
        Path file = Disk.list(bag).stream().filter(RosBag::isAt).findFirst().orElse(bag);
        try (Recording recording = read(file, BagWriter.options())) {
            assertThat(recording.kind()).isEqualTo(storage == Storage.ROS1 ? "ROS 1 bag" : "ROS 2 bag");
            assertThat(recording.frames().get(1).name()).isEqualTo("1700000000.300000000");
        }

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));

        assertRefused(bag, bag + ": the bag is cut short");
    }

    @Test
    void posesMayComeFromOdometryOrAPoseTopic() throws Exception {
        writer.remove("/tf")
                .remove("/tf_static")
                .transform("/tf_static", 0, "base_link", OPTICAL_FRAME, ShortDrive.MOUNT);
        for (var base : ShortDrive.writer().basePoses()) {
            RigidTransform inMap = base.value().then(RecordingWriter.ODOM_TO_MAP);
            writer.odometry("/odom", base.time(), "odom", "base_link", base.value())
                    .stamped(
                            "/pose",
                            "geometry_msgs/PoseStamped",
                            base.time(),
                            "map",
                            () -> Map.of("pose", RosFields.pose("position", "orientation", inMap)));
        }
        Path bag = writer.write(Storage.MCAP, temp);

        try (Recording found = read(bag, BagWriter.options());
                Recording named = read(bag, Given.with(BagWriter.options(), BagOption.POSE_TOPIC, "/pose"))) {
            assertSamePose(found.frames().get(0).colourPose(), ShortDrive.camera(START));
            assertSamePose(
                    named.frames().get(0).colourPose(), ShortDrive.camera(START).then(RecordingWriter.ODOM_TO_MAP));
        }
    }

    @Test
    void closingDeletesTheExtractedImages() throws Exception {
        Recording recording = read(writer.write(Storage.ROS1, temp), BagWriter.options());

        recording.close();

        assertThatThrownBy(recording.frames().get(0)::depth).hasMessageContaining("the file is missing");
    }

    @Test
    void aMissingTopicIsNamedWithThoseThatAreThere() throws Exception {
        Path bag = writer.remove("/camera/depth/image_rect_raw").write(Storage.ROS1, temp);

        assertRefused(bag, "no topic holds depth images", PICTURES + " (Image)", "/tf (TFMessage)");
    }

    @Test
    void aSizeThatChangesIsRefused() throws Exception {
        writer.stamped(
                PICTURES,
                "sensor_msgs/Image",
                START + 2,
                OPTICAL_FRAME,
                () -> RosFields.rawImage(8, 8, "rgb8", new byte[192]));

        assertRefused(writer.write(Storage.ROS1, temp), PICTURES + " at 1700000002.000000000", "to 8 by 8 rgb8");
    }

    @Test
    void imagesWithoutStampsAreRefused() throws Exception {
        writer.remove(PICTURES);
        for (int second = 0; second < 2; second++) {
            writer.add(PICTURES, "sensor_msgs/Image", START + second, () -> RosFields.rgb8(ShortDrive.picture(0)));
        }

        assertRefused(writer.write(Storage.ROS1, temp), "set header.stamp");
    }

    @Test
    void aPythonThatIsMissingOrLacksRosbagsGetsTheInstallLine() throws Exception {
        Path bag = Files.createFile(temp.resolve("run.bag"));
        Path bare = temp.resolve("bare");
        String python = bare.resolve(ExternalPrograms.WINDOWS ? "Scripts/python.exe" : "bin/python")
                .toString();
        SourceOptions options = Given.with(Given.NOTHING, BagOption.PYTHON, python);
        assertThatThrownBy(() -> read(bag, options)).hasMessageContainingAll("needs Python", "pip install rosbags");

        CapturedCommand.run(List.of(
                BagWriter.options().get(BagOption.PYTHON).orElseThrow(),
                "-m",
                "venv",
                "--without-pip",
                bare.toString()));

        assertThatThrownBy(() -> read(bag, options))
                .hasMessageContainingAll("needs the rosbags library", "-m pip install rosbags");
        // JUnit would warn of each link in it.
        Disk.delete(bare);
    }

    private static Recording read(Path bag, SourceOptions options) {
        return RosBag.read(bag, options, ProgressListener.SILENT);
    }

    private static void assertRefused(Path bag, String... parts) {
        assertThatThrownBy(() -> read(bag, BagWriter.options()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(parts);
    }
}
