package io.github.stbench;

/**
 * Thrown by {@link Agent#answer} when its language model replied with something that is no answer. The question scores -1,
 * like any wrong answer. Unlike any other exception, this one does not count as the agent breaking, so it fails no test.
 */
public final class MalformedAnswerException extends Exception {

    /** Says what the model replied. */
    public MalformedAnswerException(String message) {
        super(message);
    }
}
