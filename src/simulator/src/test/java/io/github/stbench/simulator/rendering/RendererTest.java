package io.github.stbench.simulator.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.questions.camera.Srgb;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedThing;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RendererTest {
    private static final double FOCAL = 381.36115;
    private static final double SIN = Math.sin(Math.toRadians(15));
    private static final double COS = Math.cos(Math.toRadians(15));

    private final Stage stage = new Stage();

    @ParameterizedTest
    @CsvSource({"0, 479", "320, 300", "639, 220"})
    void depthOfTheFloorIsThePinholes(int column, int row) {
        double descent = SIN + COS * (row + 0.5 - 240) / FOCAL;

        assertThat(stage.picture(1, -2, 37).depth(row * 640 + column)).isCloseTo(1.3 / descent, within(1e-4));
    }

    @Test
    void instancePixelsAreThoseWhoseRaysMeetTheThing() {
        SimulatedThing board = stage.slab(2, 2.0001, 0.2, 0.9, 0.3, 1.0);
        RenderedPicture picture = stage.picture(0, 0, 0);

        List<Integer> expected = IntStream.range(0, 640 * 480)
                .filter(pixel -> {
                    double down = (Math.floorDiv(pixel, 640) + 0.5 - 240) / FOCAL;
                    double depth = 2 / (COS - SIN * down);
                    double y = -depth * (pixel % 640 + 0.5 - 320) / FOCAL;
                    double z = 1.3 - depth * (SIN + COS * down);
                    return y > 0.2 && y < 0.9 && z > 0.3 && z < 1.0;
                })
                .boxed()
                .toList();

        assertThat(expected).hasSizeGreaterThan(10_000);
        assertThat(IntStream.range(0, 640 * 480)
                        .filter(pixel -> picture.instance(pixel) == board.id())
                        .boxed()
                        .toList())
                .isEqualTo(expected);
    }

    @Test
    void nearerSurfaceWinsEvenWhenItsCentreIsFarther() {
        SimulatedThing wall = stage.slab(2, 2.1, -1, 11, 0, 2.5);
        stage.slab(3, 3.1, -0.5, 0.5, 0, 2.5);

        assertThat(stage.picture(0, 0, 0).instance(240 * 640 + 320)).isEqualTo(wall.id());
    }

    @Test
    void skyHasNoInstanceAndNoDepth() {
        RenderedPicture picture = stage.picture(0, 0, 0);

        assertThat(picture.instance(0)).isZero();
        assertThat(picture.depth(0)).isInfinite();
    }

    @Test
    void wallsThatPassBehindTheCameraLeaveNoCracks() {
        stage.slab(-5, 5, 0.3, 0.4, 0, 9);
        stage.slab(-5, 5, -0.4, -0.3, 0, 9);
        stage.slab(5, 5.1, -1, 1, 0, 9);
        RenderedPicture picture = stage.picture(0, 0, 12);

        assertThat(IntStream.range(0, 640 * 480).filter(pixel -> picture.instance(pixel) == 0))
                .isEmpty();
    }

    @Test
    void floorIsDarkerBesideAThing() {
        int justBeforeIt = 392 * 640 + 320;
        double bare = Srgb.luminance(stage.picture(0, 0, 0).rgb(justBeforeIt));
        SimulatedThing box = stage.put(Stage.BOX, NamedColour.RED, 1.92, 0);
        RenderedPicture picture = stage.picture(0, 0, 0);

        assertThat(picture.instance(justBeforeIt)).isNotEqualTo(box.id());
        assertThat(Srgb.luminance(picture.rgb(justBeforeIt))).isLessThan(0.85 * bare);
    }

    @Test
    void slantedEdgesFadeThroughManyShades() {
        SimulatedThing post = stage.slab(2, 2.001, 0.8, 3, 0, 9);
        RenderedPicture picture = stage.picture(0, 0, 0);

        IntStream firstSkyPixels = IntStream.range(1, 100 * 640)
                .filter(pixel -> picture.instance(pixel - 1) == post.id() && picture.instance(pixel) == 0);

        assertThat(firstSkyPixels.map(picture::rgb).distinct()).hasSizeGreaterThan(10);
    }
}
