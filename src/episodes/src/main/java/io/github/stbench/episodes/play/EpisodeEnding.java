package io.github.stbench.episodes.play;

import io.github.stbench.core.LowerCaseEnum;

public enum EpisodeEnding implements LowerCaseEnum {
    DONE("the brain said it was done"),
    SUCCESS_REACHED("the goal was reached"),
    GAVE_UP("the brain gave up, or ended without done"),
    BUDGET_EXHAUSTED("the budget of steps or of requests ran out"),
    WALL_TIME_EXHAUSTED("the task's own clock ran out"),
    AGENT_TIMEOUT("the brain ran past the time-out"),
    AGENT_EXITED("the brain crashed or was killed"),
    BUDGET_STOP("the brain spent more than the cap");

    private final String sentence;

    EpisodeEnding(String sentence) {
        this.sentence = sentence;
    }

    public String sentence() {
        return sentence;
    }

    /** Whether the checks are tried at all. */
    public boolean canPass() {
        return this == DONE || this == SUCCESS_REACHED;
    }
}
