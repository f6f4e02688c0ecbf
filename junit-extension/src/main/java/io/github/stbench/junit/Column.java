package io.github.stbench.junit;

/** A half of the score. */
public enum Column {
    /** The mean of the two. */
    BOTH,
    /** Questions that the latest frame answers. */
    NOW,
    /** Questions that take earlier frames. */
    MEMORY
}
