package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.questions.things.Role;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.simulator.rendering.model.Model;
import java.util.List;

/**
 * A sort of thing.
 *
 * @param name in snake case, as files hold it
 * @param size the usual size; walls and the like come in others
 * @param colours those a loose thing of this kind may have
 */
public record Kind(String name, Role role, Size size, List<Colour> colours, Model model) implements ThingKind {

    public static Kind of(
            String name, Role role, double depth, double width, double height, Model model, Colour... colours) {
        return new Kind(name, role, new Size(depth, width, height), List.of(colours), model);
    }
}
