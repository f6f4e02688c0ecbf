package io.github.stbench.simulator.rendering;

import static io.github.stbench.questions.geometry.Vectors.unit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.camera.Lens;
import io.github.stbench.questions.camera.Srgb;
import io.github.stbench.questions.camera.View;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Modeller;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutdoorsTest {
    private static final Lens LENS = new Lens(640, 480, 80);
    private static final Kind BLOCK = Kind.of("block", Role.STRUCTURE, 1, 1, 1, Modeller::box);
    private static final Material GREY = Material.of(0x808080);

    private final Inventory inventory = new Inventory();
    private final Renderer renderer = new Renderer(Lighting.sunny(unit(new Vector3(0, 1, 1)), Material.WHITE));
    private final Placement ground = block(new Size(2000, 2000, 0.1), Pose.ORIGIN.atHeight(-0.1));
    private final Placement tower = block(new Size(4, 4, 10), Pose.ORIGIN);
    private final View fromAbove = View.of(LENS, Pose.ORIGIN.atHeight(40), -90);

    @Test
    void shadowIsAsLongAsTheSunsHeightMakesIt() {
        Picture picture = renderer.render(new Scene(List.of(ground, tower)), fromAbove);

        // The tower's top edge is 2 m south of its middle and 10 m up, so at 45 degrees the shadow ends 12 m south.
        assertThat(brightness(picture, -11.5)).isLessThan(0.7 * brightness(picture, 11.5));
        assertThat(brightness(picture, -12.5)).isCloseTo(brightness(picture, 12.5), within(0.01));
    }

    @Test
    void thingTakesItsShadowAlongWhenItMoves() {
        Scene scene = new Scene(List.of(ground, tower));
        double shaded = brightness(renderer.render(scene, fromAbove), -8);

        Picture moved = renderer.render(scene.with(tower.entity().at(Pose.of(0, 16, 0))), fromAbove);

        assertThat(brightness(moved, -8)).isGreaterThan(1.4 * shaded);
        assertThat(brightness(moved, 8)).isCloseTo(shaded, within(0.01));
    }

    @Test
    void paintStaysAboveTheRoadFarAway() {
        Placement paint = block(new Size(1200, 1200, 0.005), Pose.of(0, 0, 20));

        Picture picture = renderer.render(
                new Scene(List.of(ground, paint)),
                View.of(LENS, Pose.of(3, 4, 50).atHeight(15), -20));

        assertThat(IntStream.range(0, LENS.pixels())
                        .filter(pixel -> picture.depth(pixel) < 400)
                        .map(picture::instance)
                        .distinct())
                .containsExactly(paint.entity().id());
    }

    @Test
    void depthAloneEqualsThePicturesDepth() {
        Scene scene = new Scene(List.of(ground, tower));
        View view = View.of(LENS, Pose.of(-20, 3, 10).atHeight(15), -20);

        assertThat(depths(renderer.depth(scene, view)))
                .contains(Double.POSITIVE_INFINITY)
                .isEqualTo(depths(renderer.render(scene, view)));
    }

    private Placement block(Size size, Pose pose) {
        return inventory.piece(BLOCK, size, GREY).at(pose);
    }

    /** Of the ground so far north of the origin. */
    private static double brightness(Picture picture, double north) {
        int column = (int) (320 - north * LENS.focal() / 40);
        return Srgb.luminance(picture.rgb(240 * 640 + column));
    }

    private static double[] depths(DepthMap map) {
        return IntStream.range(0, LENS.pixels()).mapToDouble(map::depth).toArray();
    }
}
