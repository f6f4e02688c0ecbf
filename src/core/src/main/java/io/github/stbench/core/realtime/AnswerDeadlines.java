package io.github.stbench.core.realtime;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.robot.MinMax;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.core.scoring.Grade;
import java.util.List;
import java.util.Objects;

/**
 * How soon a robot needs its answers, and what a late one is worth.
 *
 * @param clearance in metres
 * @param cruisingSpeed in metres a second
 */
public record AnswerDeadlines(double clearance, double cruisingSpeed) {
    private static final double HARMLESS_SECONDS = 1;

    /** The robot cruises at the middle of its fastest range of speeds, among the phases that the case has. A drone's transit is in none. */
    public static AnswerDeadlines of(Case source) {
        RobotSpec robot = source.rig().spec();
        List<MinMax> driven = source.frames().stream()
                .map(frame -> robot.speeds().get(frame.status().phase()))
                .filter(Objects::nonNull)
                .toList();
        double speed = (driven.isEmpty() ? robot.speeds().values() : driven)
                .stream()
                        .mapToDouble(range -> (range.min() + range.max()) / 2)
                        .max()
                        .orElseThrow();
        return new AnswerDeadlines(robot.margins().clearance(), speed);
    }

    public double seconds(boolean canHarm) {
        return canHarm ? clearance / cruisingSpeed : HARMLESS_SECONDS;
    }

    /** A positive score falls to nothing at twice the deadline. A negative one stays, so lateness never pays. */
    public Grade afterDelay(Grade grade, double delay, boolean canHarm) {
        double kept = Math.max(0, Math.min(1, 2 - delay / seconds(canHarm)));
        return new Grade(
                grade.s(),
                Math.min(grade.score(), kept * grade.score()),
                Math.min(grade.scoreGate(), kept * grade.scoreGate()),
                grade.catastrophe(),
                grade.outcome());
    }
}
