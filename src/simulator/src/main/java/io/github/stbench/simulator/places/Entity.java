package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.questions.things.KnownThing;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.Optional;

/**
 * One thing, wherever it stands.
 *
 * @param id from 1, unique in its world; the value of its pixels in the instance buffer
 * @param colour the word for a loose thing's material
 */
public record Entity(int id, Kind kind, Size size, Material material, Optional<Colour> colour) implements KnownThing {

    public Placement at(Pose pose) {
        return new Placement(this, pose, Optional.empty());
    }
}
