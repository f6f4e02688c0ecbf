package io.github.stbench.core.system;

/** A language model had, or could have had, more than its case shows. Nothing of such a case is scored or stored as a score. */
public final class InvalidCase extends Exception {
    public InvalidCase(String why) {
        super(why, null, true, false);
    }
}
