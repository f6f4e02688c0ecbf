package io.github.stbench.simulator.robots;

import java.util.List;
import java.util.Map;

/**
 * When a job's robot takes frames, and the status it reports, whatever its body.
 *
 * @param idleReadings its status beyond the battery, as each task begins
 */
public record FrameAndStatusRules(
        KeyframeRule frames,
        List<String> phases,
        String idlePhase,
        Battery battery,
        Map<String, Object> idleReadings,
        List<ToolRule> tools) {

    /** A disc under the middle of the base that works on the floor. */
    public record ToolRule(String name, double diameter) {}

    /** A frame is taken after this much travel, turn or time, but never within {@code minDtS} of the last. */
    public record KeyframeRule(double moveM, double turnDeg, double stillS, double minDtS) {}

    public record Battery(int leastAtStart, int mostAtStart, double drainPerMinute) {}
}
