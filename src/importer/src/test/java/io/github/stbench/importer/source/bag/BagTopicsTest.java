package io.github.stbench.importer.source.bag;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.Given;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BagTopicsTest {
    private final BagSketch bag = new BagSketch()
            .images("/a/color/image_raw/compressed", "rgb8; jpeg compressed bgr8", "colour")
            .images("/a/color/image_raw", "rgb8", "colour")
            .images("/a/infra1/image_rect_raw", "mono8", "depth")
            .images("/a/ir/image", "mono16", "depth")
            .images("/a/depth/image/compressedDepth", "16UC1; compressedDepth png", "depth")
            .topic("/a/color/camera_info", "CameraInfo")
            .topic("/a/depth/camera_info", "CameraInfo")
            .topic("/tf", "TFMessage")
            .topic("/a/tf_static", "TFMessage")
            .topic("/b/tf", "TFMessage")
            .topic("/odom", "Odometry")
            .topic("/goal", "PoseStamped");

    @Test
    void findsTheCameraAmongInfraredAndCompressedTwinsAndOtherRobots() {
        assertThat(bag.choose(Given.NOTHING).all())
                .containsExactly(
                        "/a/color/image_raw",
                        "/a/depth/image/compressedDepth",
                        "/a/color/camera_info",
                        "/a/depth/camera_info",
                        "/tf",
                        "/a/tf_static",
                        "/odom");
    }

    @Test
    void aSecondCameraMustBeToldApart() {
        bag.images("/b/image", "bgr8", "other");

        assertThatThrownBy(() -> bag.choose(Given.NOTHING))
                .hasMessage(
                        "run.bag: several topics hold pictures; name one with --colour-topic: /a/color/image_raw, /b/image");
        assertThat(bag.choose(Given.with(
                                Given.with(
                                        Given.with(Given.NOTHING, BagOption.COLOUR_TOPIC, "b/image"),
                                        BagOption.COLOUR_INFO_TOPIC,
                                        "/a/depth/camera_info"),
                                BagOption.POSE_TOPIC,
                                "/goal"))
                        .all())
                .contains("/b/image", "/b/tf", "/goal")
                .doesNotContain("/a/color/camera_info", "/odom");
    }

    @ParameterizedTest
    @EnumSource(names = ".*_TOPIC", mode = EnumSource.Mode.MATCH_ALL)
    void aNamedTopicMustBeOfItsKind(BagOption option) {
        assertThatThrownBy(() -> bag.choose(Given.with(Given.NOTHING, option, "/tf")))
                .hasMessageContainingAll(option.flag() + " names /tf", "The bag has", "/odom (Odometry)");
    }

    @Test
    void anEmptyBagSaysSo() {
        assertThatThrownBy(() -> new BagSketch().choose(Given.NOTHING))
                .hasMessageEndingWith("The bag has no messages.");
    }
}
