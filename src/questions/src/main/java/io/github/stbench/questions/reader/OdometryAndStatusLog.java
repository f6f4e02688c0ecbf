package io.github.stbench.questions.reader;

import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.DrivenPath;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A robot's own record of some consecutive frames. */
public record OdometryAndStatusLog(List<RobotLogEntry> entries) {
    public RobotLogEntry now() {
        return entries.get(entries.size() - 1);
    }

    public OdometryAndStatusLog upTo(int k) {
        return new OdometryAndStatusLog(entries.subList(0, k - entries.get(0).k() + 1));
    }

    public OdometryAndStatusLog ofTask(int task) {
        return new OdometryAndStatusLog(
                entries.stream().filter(entry -> entry.task() == task).toList());
    }

    /** How near the base came to a point; infinite if the log is empty. */
    public double nearestTo(Vec2 point) {
        return entries.stream()
                .mapToDouble(entry -> entry.base().at().distance(point))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    public DrivenPath trail() {
        return trail(entry -> true);
    }

    public DrivenPath trail(Predicate<RobotLogEntry> chosen) {
        return new DrivenPath(IntStream.range(1, entries.size())
                .filter(i -> chosen.test(entries.get(i))
                        && entries.get(i).task() == entries.get(i - 1).task())
                .mapToObj(i -> new DrivenPath.Leg(
                        entries.get(i - 1).base().at(), entries.get(i).base().at()))
                .distinct()
                .toList());
    }
}
