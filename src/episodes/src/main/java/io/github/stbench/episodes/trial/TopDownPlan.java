package io.github.stbench.episodes.trial;

import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.episodes.world.NamedRectangle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The place seen from above: {@code episode/plan.json}.
 *
 * @param goal x and y, if the task is only to go somewhere
 */
public record TopDownPlan(
        List<NamedRectangle> rooms,
        List<NamedRectangle> obstacles,
        double robotRadius,
        @Nullable List<Double> goal) {
    static TopDownPlan of(EpisodeTask task) {
        return new TopDownPlan(
                NamedRectangle.ofRooms(task.world()),
                NamedRectangle.ofObstacles(task.world()),
                HelperDimensions.RADIUS,
                task.goal().map(point -> List.of(point.x(), point.y())).orElse(null));
    }
}
