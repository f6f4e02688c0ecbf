package io.github.stbench.importer.labels;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.questions.things.Description;
import io.github.stbench.questions.things.KnownThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.Role;
import io.github.stbench.questions.things.ThingKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A labelled thing, as questions know it. A colour at the start of its name is taken apart, as in generated worlds. */
public record NamedThing(int id, ThingKind kind, Size size, Optional<Colour> colour) implements KnownThing {

    private record Kind(String name, Role role, List<Colour> colours) implements ThingKind {}

    /** The thing where its label found it. */
    public record Placed(NamedThing entity, Pose pose) implements PlacedThing {}

    static NamedThing of(int id, String name, Size size) {
        Optional<Colour> colour = Stream.of(Colour.values())
                .filter(each -> name.startsWith(each.word() + " "))
                .findFirst();
        String kind = name.substring(
                        colour.map(each -> each.word().length() + 1).orElse(0))
                .replace(' ', '_');
        return new NamedThing(id, new Kind(kind, Role.TRACKED, colour.stream().toList()), size, colour);
    }

    public String words() {
        return Description.of(this).words();
    }
}
