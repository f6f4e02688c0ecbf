package io.github.stbench.questions.things;

import java.util.List;

public interface ThingKind {

    /** In snake case, as files hold it. */
    String name();

    ThingMobility role();

    List<NamedColour> colours();

    default String words() {
        return name().replace('_', ' ');
    }
}
