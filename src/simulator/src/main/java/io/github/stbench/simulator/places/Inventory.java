package io.github.stbench.simulator.places;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.simulator.rendering.model.Material;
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
        return new Entity(++made, kind, kind.size(), Material.paint(colour).varied(dice), Optional.of(colour));
    }
}
