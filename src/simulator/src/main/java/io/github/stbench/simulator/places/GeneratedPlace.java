package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One generated place: its fixed things, and where its movable ones tend to be.
 *
 * @param home where a robot starts and ends each task, unless it has a station for that
 */
public record GeneratedPlace(
        List<NamedRegion> regions,
        SceneSnapshot fixtures,
        List<SupportSurface> supports,
        List<Door> doors,
        List<PlacementHabit> habits,
        List<WorkStation> stations,
        CrowdSpec crowd,
        UprightPose home,
        Lighting lighting) {

    /** The world as a shift finds it. A thing for which there is no room is left out for good. */
    public SceneSnapshot firstScene(SeededRandom random) {
        SceneSnapshot scene = fixtures;
        for (PlacementHabit habit : habits) {
            scene = habit.place(scene, random);
        }
        return scene;
    }

    /** The world after each door and piece of light furniture has been placed anew with the given chance. */
    public SceneSnapshot withFurnitureShifted(SceneSnapshot before, double chance, SeededRandom random) {
        Set<SimulatedThing> present =
                before.placements().stream().map(PosedThing::entity).collect(Collectors.toSet());
        SceneSnapshot scene = before;
        for (PlacementHabit habit : habits) {
            if (present.contains(habit.entity()) && !habit.entity().role().isNamed() && random.chance(chance)) {
                scene = habit.place(scene, random);
            }
        }
        return scene;
    }

    public NamedRegion regionAt(Vec2 point) {
        return regions.stream()
                .min(Comparator.comparingDouble(region -> region.area().distance(point)))
                .orElseThrow();
    }
}
