package io.github.stbench.simulator.world;

import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.model.Modeller;
import io.github.stbench.simulator.model.Triangle;
import java.util.List;
import java.util.Optional;

/**
 * A thing in its place.
 *
 * @param pose of the middle of its base
 * @param on the piece that carries it
 */
public record Placement(Entity entity, Pose pose, Optional<Entity> on) {

    public Vec2 middle() {
        return pose.at();
    }

    public double bottom() {
        return pose.z();
    }

    public double top() {
        return pose.z() + entity.size().height();
    }

    public Rect footprint() {
        return new Rect(pose, entity.size().depth(), entity.size().width());
    }

    /** Whether any of it lies strictly between two heights. */
    public boolean reachesInto(double low, double high) {
        return top() > low && bottom() < high;
    }

    public List<Triangle> mesh() {
        return Modeller.mesh(entity.kind().model(), entity.size(), entity.material(), pose);
    }
}
