package io.github.stbench.simulator.world;

import io.github.stbench.simulator.chance.Dice;
import io.github.stbench.simulator.geometry.Size;
import io.github.stbench.simulator.model.Material;
import java.util.Optional;

/** Makes the entities of one world, and numbers them. */
public final class Inventory {
    private int made;

    public Entity piece(Kind kind, Size size, Material material) {
        return new Entity(++made, kind, size, material, Optional.empty());
    }

    public Entity piece(Kind kind, Material material) {
        return piece(kind, kind.size(), material);
    }

    public Entity thing(Kind kind, Colour colour, Dice dice) {
        return new Entity(++made, kind, kind.size(), colour.paint().varied(dice), Optional.of(colour));
    }
}
