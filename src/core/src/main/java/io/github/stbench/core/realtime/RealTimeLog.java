package io.github.stbench.core.realtime;

import java.util.List;
import java.util.Map;

/**
 * How one case went in real time.
 *
 * @param callS what each call took on this computer, by {@link VirtualClock#nameOf its name}
 * @param stepsShown the frames that were not dropped
 * @param delayS by qid, the time from a question's frame to its answer on the robot's computer
 */
public record RealTimeLog(
        double slowdown,
        Map<String, Double> callS,
        List<Integer> stepsShown,
        Map<String, Double> delayS,
        RealTimeTally tally) {}
