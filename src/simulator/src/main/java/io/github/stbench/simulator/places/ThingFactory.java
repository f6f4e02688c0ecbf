package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.Optional;

/** Makes the things of one world, and numbers them. */
public final class ThingFactory {
    private int made;

    public SimulatedThing piece(SimulatedKind kind, BoxSize size, Material material) {
        return new SimulatedThing(++made, kind, size, material, Optional.empty());
    }

    public SimulatedThing piece(SimulatedKind kind, Material material) {
        return piece(kind, kind.size(), material);
    }

    /** A piece stretched to cover an area, at the height of the area's centre. */
    public PosedThing covering(FloorRect area, SimulatedKind kind, Material material) {
        return piece(kind, new BoxSize(area.depth(), area.width(), kind.size().height()), material)
                .at(area.centre());
    }

    public SimulatedThing thing(SimulatedKind kind, NamedColour colour, SeededRandom random) {
        return new SimulatedThing(
                ++made, kind, kind.size(), Material.paint(colour).varied(random), Optional.of(colour));
    }
}
