package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.QuestionFamily;
import java.util.Optional;

/** A family about free space, which anyone who held the place's map could answer. */
interface FreeSpaceFamily extends QuestionFamily {
    @Override
    default boolean usesMap() {
        return true;
    }

    @Override
    default Optional<String> reference() {
        return Optional.of("map_reader");
    }
}
