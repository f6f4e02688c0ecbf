package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Triangle;
import io.github.stbench.simulator.world.Lighting;
import io.github.stbench.simulator.world.Placement;
import io.github.stbench.simulator.world.Role;
import java.util.List;
import java.util.Optional;

/** A placed thing's faces, inside a ball that lets a view skip them all at once. */
record Solid(List<Face> faces, Vec3 centre, double radius, Optional<DropShadow> shadow) {

    static Solid of(Placement placement, Lighting lighting) {
        List<Triangle> mesh = placement.mesh();
        Vec3 centre = placement.middle().atHeight((placement.bottom() + placement.top()) / 2);
        return new Solid(
                mesh.stream()
                        .map(triangle -> Face.of(placement.entity().id(), triangle, lighting))
                        .toList(),
                centre,
                mesh.stream()
                        .flatMap(Triangle::points)
                        .mapToDouble(point -> point.minus(centre).length())
                        .max()
                        .orElse(0),
                Optional.of(placement)
                        .filter(thing -> thing.entity().role() != Role.STRUCTURE)
                        .map(DropShadow::of));
    }
}
