package io.github.stbench.jmh;

import java.util.ArrayList;
import java.util.List;

/**
 * The agent's thread in each call of one case.
 *
 * @param calibrations one after each frame, in a fork that calibrates
 */
record CallTimes(
        List<ThreadTime> frames,
        List<ThreadTime> tasksAndFinish,
        List<ThreadTime> asks,
        List<ThreadTime> calibrations) {
    static CallTimes empty() {
        return new CallTimes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
}
