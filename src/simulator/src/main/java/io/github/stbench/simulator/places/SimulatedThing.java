package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.Optional;

/**
 * One thing, wherever it stands.
 *
 * @param id from 1, unique in its world; the value of its pixels in the instance buffer
 * @param colour the word for a loose thing's material
 */
public record SimulatedThing(int id, SimulatedKind kind, BoxSize size, Material material, Optional<NamedColour> colour)
        implements IdentifiedThing {

    public PosedThing at(UprightPose pose) {
        return new PosedThing(this, pose, Optional.empty());
    }
}
