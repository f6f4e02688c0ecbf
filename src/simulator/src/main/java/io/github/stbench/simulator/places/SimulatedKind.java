package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.rendering.model.ThingModel;
import java.util.List;

/**
 * A sort of thing.
 *
 * @param name in snake case, as files hold it
 * @param size the usual size; walls and the like come in others
 * @param colours those a loose thing of this kind may have
 */
public record SimulatedKind(String name, ThingMobility role, BoxSize size, List<NamedColour> colours, ThingModel model)
        implements ThingKind {

    public static SimulatedKind of(
            String name,
            ThingMobility role,
            double depth,
            double width,
            double height,
            ThingModel model,
            NamedColour... colours) {
        return new SimulatedKind(name, role, new BoxSize(depth, width, height), List.of(colours), model);
    }
}
