package io.github.stbench.jmh;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * What the fork finds in one case, beside JMH's time for each frame.
 *
 * @param pauseMillis by step, the collections that the agent's garbage earned but that fell outside its calls
 * @param decodeMillis of each frame
 * @param liveHeap in bytes, by the frames seen: none, each quarter of them, and all
 */
record ReplayCosts(
        List<Double> answerMillis,
        List<Double> taskMillis,
        double finishMillis,
        Map<Integer, Double> pauseMillis,
        List<Double> decodeMillis,
        long allocatedBytes,
        double otherCpuMillis,
        SortedMap<Integer, Long> liveHeap,
        CallTimes calls) {
    /** The frames of the case's second half. */
    int retainedOver() {
        return liveHeap.lastKey() - liveHeap.lastKey() / 2;
    }

    /** The live heap's growth over those. */
    long retainedBytes() {
        return requireNonNull(liveHeap.get(liveHeap.lastKey())) - requireNonNull(liveHeap.get(liveHeap.lastKey() / 2));
    }

    double taskAndFinishMillis() {
        return finishMillis + taskMillis.stream().mapToDouble(ms -> ms).sum();
    }
}
