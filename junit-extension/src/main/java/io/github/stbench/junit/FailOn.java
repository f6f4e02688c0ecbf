package io.github.stbench.junit;

/** What can fail the test of a single question. */
public enum FailOn {
    /**
     * The agent threw, timed out, or answered null or the wrong type. Such a question also fails every gate it falls under.
     *
     * <p>Without this, it only scores -1 and, if it could have done harm, counts against limits on catastrophes. A case
     * that does not finish fails either way.
     */
    ERROR,
    /** The answer would have made the robot do harm. */
    CATASTROPHE
}
