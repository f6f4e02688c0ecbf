package io.github.stbench.importer.source.bag;

import static io.github.stbench.importer.source.RecordingWriter.ODOM_TO_MAP;
import static io.github.stbench.importer.source.ShortDrive.MOUNT;
import static io.github.stbench.importer.source.ShortDrive.START;
import static io.github.stbench.importer.source.ShortDrive.assertSamePose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.Vector3;
import io.github.stbench.core.BadInputException;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.importer.source.ShortDrive;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.timing.FrameAndPoseSynchroniser;
import io.github.stbench.importer.source.timing.MatchedFrame;
import io.github.stbench.importer.source.timing.TimedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BagPosesTest {
    private static final double TIME = START + 0.55;
    private static final RigidTransform CAMERA_IN_ODOM = ShortDrive.camera(TIME);
    private static final RigidTransform DEPTH_TO_COLOUR = RigidTransform.translation(new Vector3(0.05, 0, 0));

    private final BagSketch bag = new BagSketch()
            .images("/color/image", "rgb8", "/colour")
            .images("/depth/image", "16UC1", "depth")
            .topic("/tf", "TFMessage")
            .topic("/tf_static", "TFMessage");
    private SourceOptions options = Given.NOTHING;
    private TransformLog log;

    @BeforeEach
    void mountTheCamera(@TempDir Path temp) {
        log = new TransformLog(temp.resolve("links"));
        add("/tf_static", "base_link", "colour", time -> MOUNT);
        add("/tf_static", "/colour", "/depth", time -> DEPTH_TO_COLOUR);
    }

    @AfterEach
    void close() {
        log.close();
    }

    @Test
    void theMapIsPreferredUnlessAnotherWorldIsNamed() {
        add("/tf", "odom", "base_link", ShortDrive::base);
        add("/tf", "map", "odom", time -> ODOM_TO_MAP);

        assertSamePose(match().colourPose(), CAMERA_IN_ODOM.then(ODOM_TO_MAP));
        assertSamePose(match().depthPose(), DEPTH_TO_COLOUR.then(CAMERA_IN_ODOM).then(ODOM_TO_MAP));

        options = Given.with(options, BagOption.WORLD_FRAME, "/odom");
        assertSamePose(match().colourPose(), CAMERA_IN_ODOM);
    }

    @Test
    void theFootprintIsPreferredAsTheBaseInAnyNamespace() {
        RigidTransform raised = RigidTransform.translation(new Vector3(0, 0, 0.2));
        add("/tf", "r1/odom", "r1/base_footprint", ShortDrive::base);
        add("/tf_static", "r1/base_footprint", "base_link", time -> raised);

        assertSamePose(match().base().orElseThrow(), ShortDrive.base(TIME));
        assertSamePose(match().colourPose(), CAMERA_IN_ODOM.then(raised));
    }

    @Test
    void odometryStandsInWhereTfDoesNotReachAWorld() {
        bag.topic("/odom", "Odometry");
        add("/odom", "odom", "base_link", ShortDrive::base);
        assertSamePose(match().colourPose(), CAMERA_IN_ODOM);

        add("/tf", "map", "odom", time -> ODOM_TO_MAP);
        assertSamePose(match().colourPose(), CAMERA_IN_ODOM.then(ODOM_TO_MAP));
    }

    @Test
    void aNamedPoseTopicIsTheBasesOrTheNamedFramesAndOutranksTf() {
        add("/tf", "odom", "base_link", time -> RigidTransform.IDENTITY);
        bag.topic("/pose", "PoseStamped");
        add("/pose", "mocap", "", ShortDrive::base);
        options = Given.with(options, BagOption.POSE_TOPIC, "/pose");
        assertSamePose(match().colourPose(), CAMERA_IN_ODOM);

        options = Given.with(options, BagOption.BASE_FRAME, "colour");
        assertSamePose(match().colourPose(), ShortDrive.base(TIME));
        assertThat(match().base()).isEmpty();
    }

    @Test
    void aCameraThatIsNotLocalisedIsRefusedWithItsFrames() {
        add("/tf_static", "map", "base_link", time -> RigidTransform.IDENTITY);

        assertThatThrownBy(this::match)
                .hasMessageContainingAll(
                        "no moving transform leads from the camera's frame \"colour\"",
                        "--world-frame",
                        "--pose-topic",
                        "colour, base_link, depth, map");
    }

    @Test
    void odometryOfAnotherBodyIsRefused() {
        bag.topic("/odom", "Odometry");
        add("/odom", "odom", "chassis", ShortDrive::base);

        assertThatThrownBy(this::match).hasMessageContainingAll("/odom is the pose of \"chassis\"", "/tf_static");
    }

    @ParameterizedTest
    @EnumSource(names = ".*_FRAME", mode = EnumSource.Mode.MATCH_ALL)
    void aNamedFrameMustExist(BagOption option) {
        add("/tf", "odom", "base_link", ShortDrive::base);
        options = Given.with(options, option, "nowhere");

        assertThatThrownBy(this::match)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("nowhere", "base_link");
    }

    @Test
    void imagesStampedWithABodyFrameNeedTheirOpticalFrameNamed() {
        add("/tf", "odom", "base_link", ShortDrive::base);
        add("/tf_static", "base_link", "colour", time -> RigidTransform.IDENTITY);
        add("/tf_static", "colour", "optical", time -> MOUNT);
        assertThatThrownBy(this::match).hasMessageContainingAll("not an optical frame", "--colour-frame", ", optical");

        options = Given.with(Given.with(options, BagOption.COLOUR_FRAME, "optical"), BagOption.DEPTH_FRAME, "optical");
        assertSamePose(match().colourPose(), CAMERA_IN_ODOM);
    }

    @Test
    void transformsOnAnotherClockAreRefusedWithTheirTimes() {
        add("/tf", "odom", "base_link", ShortDrive::base);
        log.add(link("/tf", 12, "map", "odom", ODOM_TO_MAP));

        assertThatThrownBy(this::match).hasMessageContaining("/tf has odom in map for 12.00 to 12.00 s");
    }

    private MatchedFrame match() {
        BagPoses poses = new BagPoses(bag.contents(), bag.choose(options), options, log);
        List<TimedImage> image = List.of(new TimedImage(TIME, "1/1.0"));
        MatchedFrame match = new FrameAndPoseSynchroniser(image, image, poses.find())
                .thin(BagSketch.BAG)
                .kept()
                .get(0);
        poses.requireOpticalAxes(match);
        return match;
    }

    private void add(String topic, String parent, String child, DoubleFunction<RigidTransform> pose) {
        for (int tick = 0; tick < 10; tick++) {
            double time = START + tick / 10.0;
            log.add(link(topic, time, parent, child, pose.apply(time)));
        }
    }

    private static BagMessage.Link link(String topic, double time, String parent, String child, RigidTransform pose) {
        return new BagMessage.Link(
                topic,
                time,
                parent,
                child,
                List.of(pose.x(), pose.y(), pose.z()),
                Arrays.stream(pose.quaternion()).boxed().toList());
    }
}
