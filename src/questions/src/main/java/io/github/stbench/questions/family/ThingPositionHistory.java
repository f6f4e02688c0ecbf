package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.visibility.Sighting;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where one thing was seen, task by task, oldest first. */
record ThingPositionHistory(List<SeenAt> seen) {
    /** Places this near each other are one spot. */
    private static final double ONE_SPOT = 0.5;

    record SeenAt(int task, Vec2 middle) {}

    static ThingPositionHistory of(List<Sighting> sightings) {
        return new ThingPositionHistory(sightings.stream()
                .map(sighting ->
                        new SeenAt(sighting.from().task(), sighting.thing().middle()))
                .distinct()
                .toList());
    }

    /** The spot of the most tasks, and of several such the latest. */
    Optional<Vec2> usual() {
        return seen.stream()
                .map(SeenAt::middle)
                .reduce((best, later) -> tasksAt(later) >= tasksAt(best) ? later : best);
    }

    long tasksAt(Vec2 spot) {
        return seen.stream()
                .filter(each -> each.middle.distance(spot) <= ONE_SPOT)
                .mapToInt(SeenAt::task)
                .distinct()
                .count();
    }

    /** By how many tasks a spot is ahead of any other. */
    long leadOf(Vec2 spot) {
        return tasksAt(spot)
                - seen.stream()
                        .map(SeenAt::middle)
                        .filter(other -> other.distance(spot) > ONE_SPOT)
                        .mapToLong(this::tasksAt)
                        .max()
                        .orElse(0);
    }

    /** Whether answering with the first place or the last would earn less than saying unknown. */
    boolean isNeitherFirstNorLast(Vec2 spot, RobotTolerances tolerances) {
        return Stream.of(seen.get(0), seen.get(seen.size() - 1))
                .allMatch(end -> end.middle.distance(spot) >= 2 * tolerances.refindRadius());
    }
}
