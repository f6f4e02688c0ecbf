package io.github.stbench.core.agent;

/**
 * A language model saw, or could have seen, more than its case allows. Nothing of such a case is scored or stored as a
 * score.
 */
public final class PossibleLeakException extends Exception {
    public PossibleLeakException(String why) {
        super(why, null, true, false);
    }
}
