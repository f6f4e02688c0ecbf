package io.github.stbench.junit;

/** How old the oldest frame that an answer rests on is. A question whose right answer is unknown has no age. */
public enum Age {
    /** Every question. */
    ANY,
    /** The frame just shown. */
    NOW,
    /** Up to 10 seconds. */
    RECENT,
    /** Earlier in the same task. */
    TASK,
    /** An earlier task, up to 12 hours before. */
    EARLIER,
    /** From 12 to 48 hours. */
    DAY,
    /** Over 48 hours. */
    DAYS
}
