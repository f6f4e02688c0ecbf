package io.github.stbench.simulator.places;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingKind;
import java.util.List;
import java.util.Set;

public interface PlaceGenerator {

    /** The place's name in a dataset, such as {@code apartment_gen}. */
    String layout();

    GeneratedPlace draw(SeededRandom random);

    /** An upper bound, in metres, on the width of the gaps that a ground robot must pass to reach its work. */
    default double widestPassage() {
        return Double.POSITIVE_INFINITY;
    }

    /** Groups of kinds that a reader could take for one another. */
    List<Set<ThingKind>> lookAlikes();
}
