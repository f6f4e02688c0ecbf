package io.github.stbench.llm.journal;

import io.github.stbench.Usage;

/**
 * Estimates a conversation's tokens as it goes, for a client that counts them only when its turn is over. It takes each call
 * to read all that came before from a cache, and knows nothing of reasoning, so it runs low for a model that thinks long.
 */
public final class ConversationEstimate {
    private static final int CHARS_PER_TOKEN = 3;

    private final long longestContext;
    private long context = TokenEstimatesAndSums.OF_PROMPT;
    private Usage.Tokens tokens = TokenEstimatesAndSums.NONE;

    /** @param longestContext at which the client summarises its conversation */
    public ConversationEstimate(long longestContext) {
        this.longestContext = longestContext;
    }

    /** Counts the call that a tool's reply sets off. */
    public synchronized void add(long characters, long pictures) {
        long added = TokenEstimatesAndSums.OF_CALL
                + characters / CHARS_PER_TOKEN
                + pictures * TokenEstimatesAndSums.ofFrame(false);
        context += added;
        tokens = TokenEstimatesAndSums.sum(
                tokens, new Usage.Tokens(context() + added, context(), added, TokenEstimatesAndSums.OF_CALL));
    }

    /** What the latest call reads. */
    public synchronized long context() {
        return Math.min(context, longestContext);
    }

    public synchronized Usage.Tokens tokens() {
        return tokens;
    }
}
