package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.Triangle;
import java.util.List;
import java.util.Optional;

/**
 * A thing in its place.
 *
 * @param pose of the middle of its base
 * @param on the piece that carries it
 */
public record PosedThing(SimulatedThing entity, UprightPose pose, Optional<SimulatedThing> on) implements PlacedThing {

    public List<Triangle> mesh() {
        return MeshBuilder.mesh(entity.kind().model(), entity.size(), entity.material(), pose);
    }
}
