package io.github.stbench.episodes.trial;

import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.world.Helper;
import io.github.stbench.episodes.world.Outline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The place seen from above: {@code episode/plan.json}.
 *
 * @param goal x and y, if the task is only to go somewhere
 */
public record Plan(
        List<Outline> rooms,
        List<Outline> obstacles,
        double robotRadius,
        @Nullable List<Double> goal) {
    static Plan of(EpisodeTask task) {
        return new Plan(
                Outline.ofRooms(task.setting()),
                Outline.ofObstacles(task.setting()),
                Helper.RADIUS,
                task.goal().map(point -> List.of(point.x(), point.y())).orElse(null));
    }
}
