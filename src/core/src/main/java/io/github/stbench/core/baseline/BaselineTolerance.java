package io.github.stbench.core.baseline;

import io.github.stbench.core.BadInputException;

/**
 * What a run may lose against its baseline.
 *
 * @param maxDrop of a place's headline, and of each of its columns; a random agent's own noise may widen it
 */
public record BaselineTolerance(double maxDrop, boolean newCatastrophesFail) {
    public static final double DEFAULT_DROP = 0.05;

    public BaselineTolerance {
        if (!(0 <= maxDrop && maxDrop < 4)) {
            throw new BadInputException("a largest drop of " + maxDrop
                    + " is out of range: it is in points of score, from 0 to under 4, such as 0.05");
        }
    }
}
