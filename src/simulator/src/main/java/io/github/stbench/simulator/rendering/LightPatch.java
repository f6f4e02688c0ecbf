package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.PosedThing;
import java.util.List;

/**
 * A soft-edged part of a level surface that is darker or brighter than the rest.
 *
 * @param core where it is strongest; the centre is at the height of the surface
 * @param softness the distance over which it fades out
 * @param gain the share of light that it adds there, negative for a shadow
 */
record LightPatch(FloorRect core, double softness, double gain) {
    static final double SOFTEST = 0.36;

    /** Enough to take in a rug under the thing. */
    static final double THICKNESS = 0.012;

    /** Occlusion worked out from the picture misses this, since a camera that looks down sees no underside of a table or a bag. */
    static LightPatch shadowUnder(PosedThing thing) {
        BoxSize size = thing.entity().size();
        double softness = Math.min(SOFTEST, 0.03 + 0.7 * Math.min(size.height(), Math.min(size.depth(), size.width())));
        return new LightPatch(thing.footprint().grown(-0.4 * softness), softness, -0.5);
    }

    static LightPatch sunOn(FloorRect area) {
        return new LightPatch(area, 0.08, 0.7);
    }

    /** The share of light that reaches a point of the surface. Called for each pixel, so it allocates nothing. */
    float lightAt(double x, double y) {
        Vec2 forward = core.centre().forward();
        double east = x - core.centre().at().x();
        double north = y - core.centre().at().y();
        double along = Math.abs(east * forward.x() + north * forward.y()) - core.depth() / 2;
        double across = Math.abs(north * forward.x() - east * forward.y()) - core.width() / 2;
        if (along >= softness || across >= softness) {
            return 1;
        }
        double distance = Math.sqrt((along > 0 ? along * along : 0) + (across > 0 ? across * across : 0));
        double depth = Math.max(0, 1 - distance / softness);
        return (float) (1 + gain * depth * depth * (3 - 2 * depth));
    }

    List<Vector3> corners() {
        return core.grown(softness).corners().stream()
                .map(corner -> corner.atHeight(core.centre().z()))
                .toList();
    }
}
