package io.github.stbench.episodes.task;

import io.github.stbench.core.LowerCaseEnum;

public enum DifficultyTier implements LowerCaseEnum {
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
