package io.github.stbench.episodes.task;

import io.github.stbench.core.LowerCaseEnum;

public enum ObservationMode implements LowerCaseEnum {
    /** The floor plan and where the task's things are, besides pictures. */
    STATE,
    /** Pictures and the robot's own pose and senses, and nothing else. */
    VISION
}
