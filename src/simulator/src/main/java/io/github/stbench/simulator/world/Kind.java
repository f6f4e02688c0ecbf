package io.github.stbench.simulator.world;

import io.github.stbench.simulator.geometry.Size;
import io.github.stbench.simulator.model.Model;
import java.util.List;

/**
 * A sort of thing.
 *
 * @param name in snake case, as files hold it
 * @param size the usual size; walls and the like come in others
 * @param colours those a loose thing of this kind may have
 */
public record Kind(String name, Role role, Size size, List<Colour> colours, Model model) {

    public static Kind of(
            String name, Role role, double depth, double width, double height, Model model, Colour... colours) {
        return new Kind(name, role, new Size(depth, width, height), List.of(colours), model);
    }

    public String words() {
        return name.replace('_', ' ');
    }
}
