package io.github.stbench.episodes.trial;

import io.github.stbench.core.Text;
import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.episodes.world.RoutePlanner;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.episodes.world.WorldState;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How an episode was driven. None of it bears on the verdict.
 *
 * @param executionTimeS simulated
 * @param safetyEvents the collisions that were with the cat
 * @param goalDistanceM in a straight line at the end, if the task is only to go somewhere
 * @param spl for such a task, success weighted by the planner's route length over the length driven
 */
public record DrivingMetrics(
        double executionTimeS,
        double pathLengthM,
        int collisions,
        int safetyEvents,
        @Nullable Double goalDistanceM,
        @Nullable Double spl) {
    static DrivingMetrics of(Episode episode, boolean success) {
        WorldState end = episode.state();
        WorldState.Odometer odometer = end.odometer();
        StartingWorld world = episode.task().world();
        Optional<Vec2> goal = episode.task().goal();
        Optional<Double> shortest = goal.flatMap(point ->
                        world.planner(world.props()).from(world.start().at()).to(point))
                .map(RoutePlanner.Route::length)
                .filter(length -> length > 0);
        return new DrivingMetrics(
                Text.round(episode.steps() * HelperDimensions.STEP_S, 1),
                Text.round(odometer.metres(), 3),
                odometer.collisions(),
                odometer.catBumps(),
                goal.map(point -> Text.round(point.distance(end.base().at()), 3))
                        .orElse(null),
                shortest.map(length -> success ? Text.round(length / Math.max(length, odometer.metres()), 3) : 0)
                        .orElse(null));
    }
}
