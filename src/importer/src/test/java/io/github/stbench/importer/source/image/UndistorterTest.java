package io.github.stbench.importer.source.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.importer.source.DepthImage;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.Distortion.PlanePoint;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndistorterTest {
    private static final Lens LENS = new Lens(160, 120, 100, 110, 78, 63);

    @Test
    void theModelsAreOpenCvs() {
        PlanePoint rational =
                Distortion.parse("-0.3,0.1,0.01,-0.02,0.05,0.2,0.03,0.01").distort(0.5, -0.3);
        PlanePoint fisheye = new Distortion.Equidistant(0.1, -0.05, 0.02, 0.01).distort(0.5, -0.3);

        // From cv2.projectPoints and cv2.fisheye.projectPoints.
        assertThat(new double[] {rational.x(), rational.y(), fisheye.x(), fisheye.y()})
                .containsExactly(new double[] {0.4054068, -0.2439241, 0.4637480, -0.2782488}, within(1e-6));
    }

    @Test
    void aSpotReturnsToWhereAPinholeSeesIt() {
        for (Distortion distortion : List.of(
                Distortion.parse("-0.3,0.1,0.01,-0.02"),
                Distortion.parse("0.2,0,0,0"),
                new Distortion.Equidistant(0.1, -0.05, 0, 0))) {
            PlanePoint bent = distortion.distort(0.525, -0.35);
            Pixel seen = new Pixel(LENS.cx() + bent.x() * LENS.fx(), LENS.cy() + bent.y() * LENS.fy());
            BufferedImage picture = new BufferedImage(160, 120, BufferedImage.TYPE_3BYTE_BGR);
            float[] metres = new float[160 * 120];
            for (int row = 0; row < 120; row++) {
                for (int column = 0; column < 160; column++) {
                    boolean spot = Math.hypot(column + 0.5 - seen.u(), row + 0.5 - seen.v()) < 1.5;
                    picture.setRGB(column, row, spot ? 0xFF8000 : 0);
                    metres[row * 160 + column] = spot ? 1 : 3;
                }
            }
            Undistorter undistorter = new Undistorter(LENS, distortion);

            DepthImage depth = undistorter.depth(new DepthImage(160, 120, metres));

            assertThat(undistorter.pixel(seen).u()).isCloseTo(130.5, within(1e-3));
            assertThat(undistorter.pixel(seen).v()).isCloseTo(24.5, within(1e-3));
            assertThat(undistorter.picture(picture).getRGB(130, 24)).isEqualTo(0xFFFF8000);
            assertThat(depth.at(130, 24)).isEqualTo(1);
            assertThat(IntStream.range(0, metres.length)
                            .mapToDouble(pixel -> depth.metres()[pixel])
                            .distinct())
                    .as("no blend of near and far")
                    .isSubsetOf(0.0, 1.0, 3.0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.3,0,0,0", "-0.6,0,0,0"})
    void aCornerThatTheLensDidNotSeeOrTheModelFoldsHasNoDepth(String coefficients) {
        float[] metres = new float[160 * 120];
        Arrays.fill(metres, 2);

        DepthImage depth =
                new Undistorter(LENS, Distortion.parse(coefficients)).depth(new DepthImage(160, 120, metres));

        assertThat(depth.at(0, 0)).isZero();
        assertThat(depth.at(80, 60)).isEqualTo(2);
    }

    @Test
    void aDistortionThatFoldsMostOfThePictureIsRefused() {
        assertThatThrownBy(() -> new Undistorter(LENS, Distortion.parse("-5,0,0,0")))
                .hasMessageContaining("K1,K2,P1,P2,K3");
    }
}
