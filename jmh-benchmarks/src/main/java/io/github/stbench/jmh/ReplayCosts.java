package io.github.stbench.jmh;

import java.util.List;
import java.util.Map;

/**
 * What the fork finds in one case, beside JMH's time for each frame.
 *
 * @param pauseMillis by step, the collections that the agent's garbage earned but that fell outside its calls
 * @param decodeMillis of each frame
 * @param retainedBytes the live heap's growth over the last {@code retainedOver} frames
 */
record ReplayCosts(
        List<Double> answerMillis,
        List<Double> taskMillis,
        double finishMillis,
        Map<Integer, Double> pauseMillis,
        List<Double> decodeMillis,
        long allocatedBytes,
        double otherCpuMillis,
        long retainedBytes,
        int retainedOver) {

    double taskAndFinishMillis() {
        return finishMillis + taskMillis.stream().mapToDouble(ms -> ms).sum();
    }
}
