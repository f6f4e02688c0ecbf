package io.github.stbench.episodes.task;

import io.github.stbench.core.Word;

/** How hard a task is meant to be. */
public enum Tier implements Word {
    EASY,
    MEDIUM,
    HARD;

    <T> T pick(T easy, T medium, T hard) {
        return switch (this) {
            case EASY -> easy;
            case MEDIUM -> medium;
            case HARD -> hard;
        };
    }
}
