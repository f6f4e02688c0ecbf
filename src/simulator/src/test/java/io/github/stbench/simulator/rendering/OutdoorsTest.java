package io.github.stbench.simulator.rendering;

import static io.github.stbench.questions.geometry.VectorMath.unit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.CentredLens;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.camera.Srgb;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutdoorsTest {
    private static final CentredLens LENS = new CentredLens(640, 480, 80);
    private static final SimulatedKind BLOCK =
            SimulatedKind.of("block", ThingMobility.STRUCTURE, 1, 1, 1, MeshBuilder::box);
    private static final Material GREY = Material.of(0x808080);

    private final ThingFactory factory = new ThingFactory();
    private final Renderer renderer = new Renderer(Lighting.sunny(unit(new Vector3(0, 1, 1)), Material.WHITE));
    private final PosedThing ground = block(new BoxSize(2000, 2000, 0.1), UprightPose.ORIGIN.atHeight(-0.1));
    private final PosedThing tower = block(new BoxSize(4, 4, 10), UprightPose.ORIGIN);
    private final CameraView fromAbove = CameraView.of(LENS, UprightPose.ORIGIN.atHeight(40), -90);

    @Test
    void shadowIsAsLongAsTheSunsHeightMakesIt() {
        RenderedPicture picture = renderer.render(new SceneSnapshot(List.of(ground, tower)), fromAbove);

        // The tower's top edge is 2 m south of its middle and 10 m up, so at 45 degrees the shadow ends 12 m south.
        assertThat(brightness(picture, -11.5)).isLessThan(0.7 * brightness(picture, 11.5));
        assertThat(brightness(picture, -12.5)).isCloseTo(brightness(picture, 12.5), within(0.01));
    }

    @Test
    void thingTakesItsShadowAlongWhenItMoves() {
        SceneSnapshot scene = new SceneSnapshot(List.of(ground, tower));
        double shaded = brightness(renderer.render(scene, fromAbove), -8);

        RenderedPicture moved = renderer.render(scene.with(tower.entity().at(UprightPose.of(0, 16, 0))), fromAbove);

        assertThat(brightness(moved, -8)).isGreaterThan(1.4 * shaded);
        assertThat(brightness(moved, 8)).isCloseTo(shaded, within(0.01));
    }

    @Test
    void paintStaysAboveTheRoadFarAway() {
        PosedThing paint = block(new BoxSize(1200, 1200, 0.005), UprightPose.of(0, 0, 20));

        RenderedPicture picture = renderer.render(
                new SceneSnapshot(List.of(ground, paint)),
                CameraView.of(LENS, UprightPose.of(3, 4, 50).atHeight(15), -20));

        assertThat(IntStream.range(0, LENS.pixels())
                        .filter(pixel -> picture.depth(pixel) < 400)
                        .map(picture::instance)
                        .distinct())
                .containsExactly(paint.entity().id());
    }

    @Test
    void depthAloneEqualsThePicturesDepth() {
        SceneSnapshot scene = new SceneSnapshot(List.of(ground, tower));
        CameraView view = CameraView.of(LENS, UprightPose.of(-20, 3, 10).atHeight(15), -20);

        assertThat(depths(renderer.depth(scene, view)))
                .contains(Double.POSITIVE_INFINITY)
                .isEqualTo(depths(renderer.render(scene, view)));
    }

    private PosedThing block(BoxSize size, UprightPose pose) {
        return factory.piece(BLOCK, size, GREY).at(pose);
    }

    /** Of the ground so far north of the origin. */
    private static double brightness(RenderedPicture picture, double north) {
        int column = (int) (320 - north * LENS.focal() / 40);
        return Srgb.luminance(picture.rgb(240 * 640 + column));
    }

    private static double[] depths(DepthMap map) {
        return IntStream.range(0, LENS.pixels()).mapToDouble(map::depth).toArray();
    }
}
