package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Size;
import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.world.Placement;
import java.util.List;

/**
 * The soft shadow that a thing casts on what it stands on. Occlusion worked out from the picture misses this, since a
 * camera that looks down sees nothing of the underside of a table or a bag.
 *
 * @param core where it is darkest; the centre is at the height of the surface
 * @param softness the distance over which it fades out
 */
record DropShadow(Rect core, double softness) {
    static final double SOFTEST = 0.36;
    private static final double DARKNESS = 0.5;

    /** Enough to take in a rug under the thing. */
    private static final double THICKNESS = 0.012;

    static DropShadow of(Placement thing) {
        Size size = thing.entity().size();
        double softness = Math.min(SOFTEST, 0.03 + 0.7 * Math.min(size.height(), Math.min(size.depth(), size.width())));
        return new DropShadow(thing.footprint().grown(-0.4 * softness), softness);
    }

    /** The share of light that reaches a point. */
    float lightAt(Vec3 point) {
        if (Math.abs(point.z() - core.centre().z()) > THICKNESS) {
            return 1;
        }
        double depth = Math.max(0, 1 - core.distance(point.onFloor()) / softness);
        return (float) (1 - DARKNESS * depth * depth * (3 - 2 * depth));
    }

    List<Vec3> corners() {
        return core.grown(softness).corners().stream()
                .map(corner -> corner.atHeight(core.centre().z()))
                .toList();
    }
}
