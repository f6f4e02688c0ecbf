package io.github.stbench.episodes.task;

import io.github.stbench.core.json.Word;

/** How hard a task is meant to be. */
public enum Tier implements Word {
    EASY,
    MEDIUM,
    HARD
}
