package io.github.stbench.simulator.world;

import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Size;
import io.github.stbench.simulator.model.Material;
import java.util.Locale;
import java.util.Optional;

/**
 * One thing, wherever it stands.
 *
 * @param id from 1, unique in its world; the value of its pixels in the instance buffer
 * @param colour the word for a loose thing's material
 */
public record Entity(int id, Kind kind, Size size, Material material, Optional<Colour> colour) {

    public Role role() {
        return kind.role();
    }

    /** The id as files hold it. */
    public String label() {
        return String.format(Locale.ROOT, "E%04d", id);
    }

    public Placement at(Pose pose) {
        return new Placement(this, pose, Optional.empty());
    }
}
