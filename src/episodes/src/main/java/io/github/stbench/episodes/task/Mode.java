package io.github.stbench.episodes.task;

import io.github.stbench.core.Word;

/** What an observation tells. */
public enum Mode implements Word {
    /** The floor plan and where the task's things are, besides pictures. */
    STATE,
    /** Pictures and the robot's own pose and senses, and nothing else. */
    VISION
}
