package io.github.stbench.questions.things;

import io.github.stbench.questions.geometry.BoxSize;
import java.util.Locale;
import java.util.Optional;

/** One thing that the source of the frames can tell from all others, wherever it stands. */
public interface IdentifiedThing {

    /** From 1, and unique in its shift. */
    int id();

    ThingKind kind();

    BoxSize size();

    /** The word for a loose thing's colour. */
    Optional<NamedColour> colour();

    default ThingMobility role() {
        return kind().role();
    }

    /** The id as files hold it. */
    default String label() {
        return String.format(Locale.ROOT, "E%04d", id());
    }
}
