package io.github.stbench.simulator.places;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One drawn place: what stays put, and the habits of what does not.
 *
 * @param home where a robot starts and ends each task, unless it has a station for that
 */
public record Site(
        List<Region> regions,
        Scene fixtures,
        List<Support> supports,
        List<Door> doors,
        List<Habit> habits,
        List<Station> stations,
        Crowd crowd,
        Pose home,
        Lighting lighting) {

    /** The world as a shift finds it. A thing for which there is no room is left out for good. */
    public Scene firstScene(Dice dice) {
        Scene scene = fixtures;
        for (Habit habit : habits) {
            scene = habit.place(scene, dice);
        }
        return scene;
    }

    /** The world after the robot has been away; nothing is added or removed. */
    public Scene afterGap(Scene before, double seconds, Dice dice) {
        Set<Entity> present =
                before.placements().stream().map(Placement::entity).collect(Collectors.toSet());
        Scene scene = before;
        for (Habit habit : habits) {
            if (present.contains(habit.entity()) && habit.movesWithin(seconds, dice)) {
                scene = habit.place(scene, dice);
            }
        }
        return scene;
    }

    public Region regionAt(Vec2 point) {
        return regions.stream()
                .min(Comparator.comparingDouble(region -> region.area().distance(point)))
                .orElseThrow();
    }
}
