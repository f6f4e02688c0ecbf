package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.simulator.places.PlacementHabit.Law.either;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.simulator.places.PlacementHabit;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SupportSurface;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules for placing movable things in a home. */
record ApartmentPlacementRules(FloorPlan plan, List<SupportSurface> supports) {
    private static final double USUAL_SHARE = 0.7;

    /** Things are dropped beside a wall or furniture rather than in the open. */
    private static final double BESIDE = 0.6;

    /** Mostly on a piece of the usual kinds, else on any. */
    PlacementHabit.Law mostlyOn(Set<SimulatedKind> usual) {
        return either(USUAL_SHARE, on(usual), onOneOf(supports));
    }

    PlacementHabit.Law on(Set<SimulatedKind> kinds) {
        return onOneOf(supports.stream()
                .filter(support -> kinds.contains(support.piece().entity().kind()))
                .toList());
    }

    PlacementHabit.Law onFloorOf(Set<RoomKind> kinds) {
        List<Room> rooms = plan.rooms().stream()
                .filter(room -> kinds.contains(room.kind()))
                .toList();
        List<FloorRect> keepClear = plan.keepClear();
        return (entity, scene, random) -> {
            FloorRect floor = random.pick(rooms).inside();
            return Stream.generate(() -> floor.randomPose(random).turned(random.around(180)))
                    .limit(12)
                    .map(entity::at)
                    .filter(spot -> floor.contains(spot.footprint())
                            && keepClear.stream().noneMatch(spot.footprint()::overlaps))
                    .filter(spot -> isBesideAFixture(spot, scene) && scene.hasRoomFor(spot))
                    .findFirst();
        };
    }

    /** A chair, pulled out and turned a little. */
    PlacementHabit.Law near(UprightPose pushedIn) {
        return (entity, scene, random) -> Optional.of(
                        entity.at(pushedIn.moved(-random.between(0, 0.25), random.around(0.1))
                                .turned(random.around(15))))
                .filter(spot ->
                        scene.hasRoomFor(spot) && plan.keepClear().stream().noneMatch(spot.footprint()::overlaps));
    }

    private static PlacementHabit.Law onOneOf(List<SupportSurface> options) {
        return (entity, scene, random) ->
                options.isEmpty() ? Optional.empty() : random.pick(options).spotFor(entity, scene, random);
    }

    private static boolean isBesideAFixture(PosedThing spot, SceneSnapshot scene) {
        return scene.placements().stream()
                .anyMatch(other -> !other.entity().role().isLoose()
                        && other.reachesInto(0.1, 0.5)
                        && other.footprint().distance(spot.middle()) < BESIDE);
    }
}
