package io.github.stbench.core.run;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.stream.StreamOptions;

/**
 * How each case of a run is played.
 *
 * @param repeats how often, each time by a new agent
 */
public record CaseOptions(StreamOptions stream, int repeats, Timeouts timeouts) {
    public static final CaseOptions DEFAULT = new CaseOptions(StreamOptions.DEFAULT, 1, Timeouts.PROTOCOL);

    private static final int MAX_REPEATS = 50;

    public CaseOptions {
        requireRepeats(repeats);
    }

    /** The number, if a case can be played that often. */
    public static int requireRepeats(long repeats) {
        if (repeats < 1 || repeats > MAX_REPEATS) {
            throw new BadInputException("repeats must be from 1 to " + MAX_REPEATS + ", not " + repeats);
        }
        return (int) repeats;
    }
}
