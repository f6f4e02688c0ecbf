package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.CentredLens;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.PosedThing;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Where the sun reaches, known from a depth map of the scene as the sun sees it. */
final class SunShadowMap {
    private static final int SIDE = 1400;

    /** Far enough for the rays to be all but parallel. */
    private static final double DISTANCE = 5000;

    /** What full sun adds to the light of the sky. */
    private static final float GAIN = 0.7f;

    /** Lower things, such as the ground itself, cast nothing worth drawing. */
    private static final double LOWEST_CASTER = 0.3;

    private final CameraView sun;
    private final float[] nearness;

    /** Points are lifted this far off their surface, or it would shade itself between two texels. */
    private final double lift;

    SunShadowMap(
            List<PosedThing> casters,
            Vector3 towardsSun,
            BiFunction<List<PosedThing>, CameraView, NearestFaceBuffer> rasteriser) {
        BoundingSphere town = BoundingSphere.around(casters.stream()
                .flatMap(caster -> caster.footprint().corners().stream()
                        .flatMap(corner -> Stream.of(corner.atHeight(caster.bottom()), corner.atHeight(caster.top()))))
                .toList());
        Vector3 eye = town.centre().plus(towardsSun.times(DISTANCE));
        sun = CameraView.of(
                new CentredLens(SIDE, SIDE, Math.toDegrees(2 * town.radius() / DISTANCE)),
                new UprightPose(
                        Vec2.under(eye),
                        eye.z(),
                        Vec2.heading(Vec2.under(towardsSun).degrees() + 180)),
                -Math.toDegrees(StrictMath.asin(towardsSun.z())));
        nearness = rasteriser.apply(casters, sun).nearness;
        lift = 1.5 * DISTANCE / sun.focal();
    }

    /** People move between frames, so they make do with a drop shadow. */
    static boolean isCaster(PosedThing thing) {
        return thing.top() > LOWEST_CASTER && thing.entity().role() != ThingMobility.PERSON;
    }

    void brighten(HalfResolutionGrid grid, CameraView view, float[] light) {
        Vector3 corner = sun.turnedToCamera(view.ray(0, 0));
        Vector3 perX = sun.turnedToCamera(view.right()).times(2 / view.focal());
        Vector3 perY = sun.turnedToCamera(view.down()).times(2 / view.focal());
        Vector3 eye = sun.toCamera(view.eye());
        grid.forEachRun((facet, y, from, to) -> {
            Vector3 normal = facet.face().normal();
            double facing = normal.dot(facet.solid().daylight());
            if (facing > 0) {
                UprightPose pose = facet.solid().placement().pose();
                Vector3 onMap = new UprightPose(Vec2.ZERO, 0, pose.forward()).toMap(normal);
                Vector3 origin = eye.plus(sun.turnedToCamera(onMap).times(lift));
                float gain = GAIN * (facing < 0.3 ? (float) (facing / 0.3) : 1);
                Vector3 ray = corner.plus(perY.times(y)).plus(perX.times(from));
                double rayX = ray.x();
                double rayY = ray.y();
                double rayZ = ray.z();
                for (int i = y * grid.width + from; i < y * grid.width + to; i++) {
                    double depth = grid.depth[i];
                    light[i] *= 1
                            + gain
                                    * reaching(
                                            origin.x() + rayX * depth,
                                            origin.y() + rayY * depth,
                                            origin.z() + rayZ * depth);
                    rayX += perX.x();
                    rayY += perX.y();
                    rayZ += perX.z();
                }
            }
        });
    }

    /** The share of the sun that reaches a point of its own frame, blended over four texels. */
    private float reaching(double right, double down, double ahead) {
        double near = 1 / ahead;
        double x = (SIDE - 1) / 2.0 + right * sun.focal() * near;
        double y = (SIDE - 1) / 2.0 + down * sun.focal() * near;
        int column = (int) x;
        int row = (int) y;
        if (column < 0 || row < 0 || column >= SIDE - 1 || row >= SIDE - 1) {
            return 1;
        }
        int texel = row * SIDE + column;
        float own = (float) near;
        float across = (float) (x - column);
        float upper = (nearness[texel] < own ? 1 - across : 0) + (nearness[texel + 1] < own ? across : 0);
        float lower = (nearness[texel + SIDE] < own ? 1 - across : 0) + (nearness[texel + SIDE + 1] < own ? across : 0);
        return upper + (lower - upper) * (float) (y - row);
    }
}
