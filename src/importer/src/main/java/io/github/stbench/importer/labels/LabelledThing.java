package io.github.stbench.importer.labels;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.questions.things.ThingMobility;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A labelled thing, as questions know it. A colour at the start of its name is taken apart, as in generated worlds. */
public record LabelledThing(int id, ThingKind kind, BoxSize size, Optional<NamedColour> colour)
        implements IdentifiedThing {

    private record LabelledKind(String name, ThingMobility role, List<NamedColour> colours) implements ThingKind {}

    /** The thing where its label found it. */
    public record PlacedLabel(LabelledThing entity, UprightPose pose) implements PlacedThing {}

    static LabelledThing of(int id, String name, BoxSize size) {
        Optional<NamedColour> colour = Stream.of(NamedColour.values())
                .filter(each -> name.startsWith(each.word() + " "))
                .findFirst();
        String kind = name.substring(
                        colour.map(each -> each.word().length() + 1).orElse(0))
                .replace(' ', '_');
        return new LabelledThing(
                id,
                new LabelledKind(kind, ThingMobility.TRACKED, colour.stream().toList()),
                size,
                colour);
    }

    public String words() {
        return ThingDescription.of(this).words();
    }
}
