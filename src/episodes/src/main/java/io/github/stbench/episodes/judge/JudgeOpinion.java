package io.github.stbench.episodes.judge;

/** What a judge made of one trial. */
public sealed interface JudgeOpinion {
    record Given(boolean passes) implements JudgeOpinion {}

    /** The judge said something that is neither a pass nor a fail, so it counts as neither. */
    record Unreadable(String said) implements JudgeOpinion {}
}
