package io.github.stbench.questions.robot;

import io.github.stbench.questions.chance.Range;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A robot's data sheet.
 *
 * @param speeds in metres a second, for each phase in which it moves
 * @param turnRate in degrees a second, in place
 * @param idleReadings its status beyond the battery, as each task begins
 */
public record Robot(
        String id,
        String name,
        boolean flies,
        Body body,
        Camera camera,
        Map<String, Range> speeds,
        double turnRate,
        KeyframeRule frames,
        List<String> phases,
        String idlePhase,
        Battery battery,
        Map<String, Object> idleReadings,
        List<Tool> tools) {

    /** A disc under the middle of the base that works on the floor. */
    public record Tool(String name, double diameter) {}

    /** A frame is taken after this much travel, turn or time, but never within {@code minDtS} of the last. */
    public record KeyframeRule(double moveM, double turnDeg, double stillS, double minDtS) {}

    /** In percent. */
    public record Battery(int leastAtStart, int mostAtStart, double drainPerMinute) {}

    public Range speed(String phase) {
        return Objects.requireNonNull(speeds.get(phase), phase);
    }
}
