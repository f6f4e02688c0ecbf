package io.github.stbench.questions.things;

import java.util.List;

/** A sort of thing, such as a mug. */
public interface ThingKind {

    /** In snake case, as files hold it. */
    String name();

    ThingRole role();

    /** Those that a loose thing of this kind may have. */
    List<NamedColour> colours();

    default String words() {
        return name().replace('_', ' ');
    }
}
