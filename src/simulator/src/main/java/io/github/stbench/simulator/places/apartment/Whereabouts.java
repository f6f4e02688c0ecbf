package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.simulator.places.Habit;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Support;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The laws by which things find their places in a home. */
record Whereabouts(FloorPlan plan, List<Support> supports) {
    private static final double USUAL_SHARE = 0.7;

    /** Things are dropped beside a wall or furniture rather than in the open. */
    private static final double BESIDE = 0.6;

    /** Mostly on a piece of the usual kinds, else on any. */
    Habit.Law mostlyOn(Set<Kind> usual) {
        Habit.Law onUsual = on(usual);
        return (entity, scene, dice) -> dice.chance(USUAL_SHARE)
                ? onUsual.propose(entity, scene, dice)
                : onOneOf(supports).propose(entity, scene, dice);
    }

    Habit.Law on(Set<Kind> kinds) {
        return onOneOf(supports.stream()
                .filter(support -> kinds.contains(support.piece().entity().kind()))
                .toList());
    }

    Habit.Law onFloorOf(Set<RoomKind> kinds) {
        List<Room> rooms = plan.rooms().stream()
                .filter(room -> kinds.contains(room.kind()))
                .toList();
        List<Rect> keepClear = plan.keepClear();
        return (entity, scene, dice) -> {
            Rect floor = dice.pick(rooms).inside();
            return Stream.generate(() -> floor.centre()
                            .moved(dice.around(floor.depth() / 2), dice.around(floor.width() / 2))
                            .turned(dice.around(180)))
                    .limit(12)
                    .map(entity::at)
                    .filter(spot -> floor.contains(spot.footprint())
                            && keepClear.stream().noneMatch(spot.footprint()::overlaps))
                    .filter(spot -> isBesideAFixture(spot, scene) && scene.hasRoomFor(spot))
                    .findFirst();
        };
    }

    /** A chair, pulled out and turned a little. */
    Habit.Law near(Pose pushedIn) {
        return (entity, scene, dice) -> Optional.of(entity.at(
                        pushedIn.moved(-dice.between(0, 0.25), dice.around(0.1)).turned(dice.around(15))))
                .filter(spot ->
                        scene.hasRoomFor(spot) && plan.keepClear().stream().noneMatch(spot.footprint()::overlaps));
    }

    static Habit.Law either(Habit.Law one, Habit.Law other) {
        return (entity, scene, dice) -> (dice.chance(0.5) ? one : other).propose(entity, scene, dice);
    }

    private static Habit.Law onOneOf(List<Support> options) {
        return (entity, scene, dice) ->
                options.isEmpty() ? Optional.empty() : dice.pick(options).spotFor(entity, scene, dice);
    }

    private static boolean isBesideAFixture(Placement spot, Scene scene) {
        return scene.placements().stream()
                .anyMatch(other -> !other.entity().role().isLoose()
                        && other.reachesInto(0.1, 0.5)
                        && other.footprint().distance(spot.middle()) < BESIDE);
    }
}
