package io.github.stbench.llm.journal;

import io.github.stbench.Usage;

/** Estimates and sums of tokens. */
public final class TokenEstimatesAndSums {
    public static final Usage.Tokens NONE = new Usage.Tokens(0, 0, 0, 0);

    /** About what the system prompt and a task take. */
    public static final int OF_PROMPT = 3000;

    /** About what a model writes for one call of a tool. */
    public static final int OF_CALL = 90;

    /** The limit on one reply of a model that bills, reasoning included. */
    public static final int MOST_OUT = 25_000;

    private TokenEstimatesAndSums() {}

    /** About what a frame takes, with its header and the call that fetched it. */
    public static int ofFrame(boolean textOnly) {
        return textOnly ? 250 : 700;
    }

    public static Usage.Tokens sum(Usage.Tokens one, Usage.Tokens other) {
        return new Usage.Tokens(
                one.in() + other.in(),
                one.cachedIn() + other.cachedIn(),
                one.cacheWriteIn() + other.cacheWriteIn(),
                one.out() + other.out());
    }
}
