package io.github.stbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameTest {
    @Test
    void theDefaultCameraRidesOnThePose() {
        Camera camera = Frame.builder().pose(new Pose(1, 2, 0, 90)).build().camera();
        assertThat(camera.position()).isEqualTo(new Vector3(1, 2, 1.3));
        assertThat(camera.yawDeg()).isEqualTo(90);
    }

    @Test
    void aJpegIsDecodedOnceAndOnlyWhenAsked() {
        Frame good = Frame.builder().jpeg(Frame.builder().build().jpeg()).build();
        assertThat(good.image().getWidth()).isEqualTo(640);
        assertThat(good.image()).isSameAs(good.image());

        Frame bad = Frame.builder().jpeg(new byte[] {1, 2, 3}).build();
        assertThat(bad.jpeg()).containsExactly(1, 2, 3);
        assertThatThrownBy(bad::image).hasMessageContaining("not a JPEG");
    }

    @Test
    void anImageWithAlphaSaysWhyItHasNoJpeg() {
        Frame frame = Frame.builder()
                .image(new BufferedImage(4, 4, BufferedImage.TYPE_INT_ARGB))
                .build();
        assertThatThrownBy(frame::jpeg).hasMessageContaining("without alpha");
    }

    @Test
    void theHeaderGivesPanAndRoll() {
        Camera turned = new Camera(Lens.of(640, 480, 80), new Vector3(0, 0, 1), -170, -15, -2.5);
        Frame frame =
                Frame.builder().pose(new Pose(0, 0, 0, 170)).camera(turned).build();

        assertThat(frame.header()).contains("camera pitch -15 deg, pan 20.0 deg, roll -2.5 deg; status");
    }

    @Test
    void theHeaderRoundsTiesToEvenAndShowsNoNegativeZero() {
        Frame frame = Frame.builder()
                .k(3)
                .pose(new Pose(0.125, -0.001, 0, -180))
                .velocity(0.3125, -0.0003)
                .status(new Status("lower", 1, Map.of("tether_m", 0.0, "loaded", true, "battery_pct", 97)))
                .subgoal(" lowering\n the  parcel")
                .build();
        assertThat(frame.header())
                .isEqualTo(
                        "[k3 2026-01-01T08:00:00.0] base at (0.12, 0.00, 0.00), heading -180.0 deg, velocity (0.312, 0.000)"
                                + " m/s, camera pitch -15 deg; status: phase lower, task 1, battery_pct 97, loaded true, tether_m 0;"
                                + " subgoal: lowering the parcel");
    }

    @ParameterizedTest
    @CsvSource({
        "6.9999999, 7",
        "1.2345678, 1.23457",
        "100, 100",
        "0.0001, 0.0001",
        "0.00005, 5e-05",
        "1234567, 1.23457e+06"
    })
    void readingsKeepSixDigits(double value, String shown) {
        Frame frame = Frame.builder()
                .status(new Status("lower", 0, Map.of("tether_m", value)))
                .build();
        assertThat(frame.header()).endsWith("tether_m " + shown);
    }
}
