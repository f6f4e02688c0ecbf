package io.github.stbench.simulator.validity;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.questions.reader.ForgettingStrategy;

/** The agents whose scores the gates compare. */
enum ValidityAgentKind implements LowerCaseEnum {
    /** The perfect reader, which knows which detection is which thing. */
    ORACLE,
    /** The perfect reader with a table of things, which it tells apart by their looks and places. */
    MEMORY_TABLE,
    /** The reader with a table that is emptied before every frame. */
    CURRENT_VIEW,
    /** The reader that never updates a thing that has moved. */
    FIRST_SIGHTING,
    /** The reader that keeps only the last sighting of each thing. */
    LAST_SIGHTING,
    /** The reader that keeps only the last 200 frames. */
    LAST_200_FRAMES,
    /** Learns what tends to be right when the current view says what it does. */
    CURRENT_VIEW_PRIOR,
    /** The table of a case from another shift. */
    OTHER_CASE,
    /** Answers from another shift's map, at its own pose. */
    LAYOUT_MAP,
    /** Learns answers by the pose. */
    LAYOUT_POSES,
    /** Learns answers by the slots. */
    BLIND,
    /** Learns answers by the other end questions. */
    QUESTIONNAIRE_BLIND,
    /** Learns answers by the wording and the timing. */
    FORM,
    /** Learns answers by the robot's own log. */
    PATH_LOG,
    /** Reasons from where the robot has driven. */
    OWN_TRACK,
    /** One answer for the whole family. */
    BEST_CONSTANT,
    /** The true bearing, at the kind's usual range. */
    KIND_RANGE;

    static ValidityAgentKind with(ForgettingStrategy forgetting) {
        return valueOf(forgetting.name());
    }
}
