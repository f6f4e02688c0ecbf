package io.github.stbench.episodes.llm;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Usage;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;

/**
 * Estimates a conversation's tokens as it goes, since a client counts them only when the turn is over. It takes each call
 * to read all that came before from a cache, and knows nothing of reasoning, so it runs low for a model that thinks long.
 */
final class TokenEstimator {
    private static final int CHARS_PER_TOKEN = 3;

    private long context = TokenEstimatesAndSums.OF_PROMPT;
    private long read;
    private long calls;

    synchronized void add(JsonNode reply) {
        read += context;
        calls++;
        context += reply.toString().length() / CHARS_PER_TOKEN
                + (reply.path("result").has("image") ? TokenEstimatesAndSums.ofFrame(false) : 0);
    }

    synchronized Usage.Tokens tokens() {
        return calls == 0
                ? TokenEstimatesAndSums.NONE
                : new Usage.Tokens(read + context, read, context, calls * TokenEstimatesAndSums.OF_CALL);
    }
}
