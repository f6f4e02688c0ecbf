package io.github.stbench.simulator.robots;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.PlacementHabit;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedThing;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Moves, takes away and brings the things that questions name, by a coin for each. Left to chance, hardly any change
 * would be seen from both sides. So a thing stays until the robot has had a good view of it, and goes where the next task
 * will look. The first place that it is moved to becomes its usual one.
 */
final class BetweenTaskThingMover {
    private static final double ABSENT_AT_FIRST = 0.15;
    private static final double TAKEN_AWAY = 0.25;

    /** The chance, between two tasks, that a thing which lies elsewhere is put back in its usual place. */
    private static final double PUT_BACK = 0.6;

    /** In refind radii. An answer that is off by more earns less than saying unknown. */
    private static final double SHORTEST_MOVE = 2.2;

    private final List<PlacementHabit> habits;
    private final RobotWithCamera robot;
    private final double moving;
    private final Map<SimulatedThing, PosedThing> usualPlaces = new HashMap<>();
    private final Set<PosedThing> shown = new HashSet<>();

    BetweenTaskThingMover(GeneratedPlace site, RobotWithCamera robot, double moving) {
        habits = site.habits().stream()
                .filter(habit -> habit.entity().role().isNamed())
                .toList();
        this.robot = robot;
        this.moving = moving;
    }

    /** Without the things that are to come later. */
    SceneSnapshot atFirst(SceneSnapshot full, SeededRandom random) {
        SceneSnapshot scene = full;
        for (PlacementHabit habit : habits) {
            scene = moving > 0 && random.chance(ABSENT_AT_FIRST) ? scene.without(habit.entity()) : scene;
        }
        return scene;
    }

    /** A planned task, with the changes of the gap before it. The robot's way stays as it is. */
    CompletedTask changedBefore(CompletedTask task, CompletedTask previous, SeededRandom random) {
        TaskSightAndClearance before = new TaskSightAndClearance(previous, robot);
        previous.lastFrame().scene().placements().stream()
                .filter(thing -> thing.entity().role().isNamed() && before.showsWell(thing))
                .forEach(shown::add);
        TaskSightAndClearance next = new TaskSightAndClearance(task, robot);
        CompletedTask changed = task;
        for (PlacementHabit habit : habits) {
            if (!task.told().contains(habit.entity())) {
                SceneSnapshot scene = changed.frames().get(0).scene();
                changed = changeOf(
                                habit, scene, next, random.fork(habit.entity().id()))
                        .map(changed::inEachScene)
                        .orElse(changed);
            }
        }
        return changed;
    }

    private Optional<UnaryOperator<SceneSnapshot>> changeOf(
            PlacementHabit habit, SceneSnapshot scene, TaskSightAndClearance next, SeededRandom coin) {
        SimulatedThing thing = habit.entity();
        Optional<PosedThing> now = scene.placeOf(thing);
        Optional<PosedThing> usual = Optional.ofNullable(usualPlaces.get(thing));
        boolean isAstray = usual.isPresent() && !usual.equals(now);
        if ((now.isPresent() && !shown.contains(now.get()))
                || !coin.chance(isAstray && now.isPresent() ? Math.max(moving, PUT_BACK) : moving)) {
            return Optional.empty();
        }
        if (now.isPresent() && !isAstray && coin.chance(TAKEN_AWAY)) {
            return Optional.of(each -> each.without(thing));
        }
        Optional<PosedThing> spot = usual.filter(place -> isAstray && scene.hasRoomFor(place) && next.hasRoomFor(place))
                .or(() -> habit.spot(
                        scene,
                        place -> isFarFrom(now, place)
                                && isFarFrom(usual, place)
                                && next.hasRoomFor(place)
                                && next.showsWell(place),
                        coin));
        spot.ifPresent(place -> {
            usualPlaces.putIfAbsent(thing, place);
            shown.remove(place);
        });
        return spot.map(place -> each -> each.with(place));
    }

    private boolean isFarFrom(Optional<PosedThing> other, PosedThing place) {
        return other.stream()
                .allMatch(known -> known.middle().distance(place.middle())
                        >= SHORTEST_MOVE * robot.spec().margins().refindRadius());
    }
}
