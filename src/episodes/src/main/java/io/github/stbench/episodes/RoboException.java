package io.github.stbench.episodes;

/** The robot refused a request, which changed nothing: it was malformed, or the episode is over. */
public final class RoboException extends RuntimeException {
    /** With the reason for the refusal. */
    public RoboException(String message) {
        super(message);
    }
}
