package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.simulator.places.PlacementHabit.Law.either;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PlacementHabit;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SupportSurface;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules for placing movable things in a warehouse. None lets anything stand where the floor is kept clear. */
record WarehousePlacementRules(WarehouseFloorPlan hall, WarehouseFixtureCollector built) {
    private static final int TRIES = 30;
    private static final double NEAR = 4;

    /** Things on the floor are put down roughly square to the hall. */
    private static final double ASKEW_DEG = 12;

    /** Things on the floor stand far enough apart to be told from one another. */
    private static final double APART = 0.15;

    /** On the dock, at the side of an aisle, or out of the way. */
    PlacementHabit.Law onTheFloor() {
        List<FloorRect> aisles = hall.aisles().stream().map(NamedRegion::area).toList();
        List<FloorRect> outOfTheWay = Stream.concat(Stream.of(hall.store()), hall.crossAisle().stream())
                .map(NamedRegion::area)
                .toList();
        FloorRect dock = hall.dock().area();
        PlacementHabit.Law onTheDock = either(0.6, within(List.of(dock), this::isNearAStation), within(List.of(dock)));
        return either(0.6, onTheDock, either(0.5, within(aisles), within(outOfTheWay)));
    }

    /** Mostly on the floor, else in a staging lane or a rack. */
    PlacementHabit.Law asFreight() {
        PlacementHabit.Law staged = within(built.footprintsOf(BuildingAndMarkingKinds.LANE));
        return either(0.6, onTheFloor(), either(0.35, staged, inARack()));
    }

    /** Small enough for the shelves and the tables too. */
    PlacementHabit.Law asContainer() {
        return either(0.55, onTheFloor(), either(0.35, inARack(), on(support -> !isRack(support))));
    }

    private PlacementHabit.Law inARack() {
        return either(
                0.7,
                on(support -> isRack(support) && support.area().centre().z() == 0),
                on(WarehousePlacementRules::isRack));
    }

    private boolean isNearAStation(Vec2 point) {
        return built.stations().stream()
                .anyMatch(station -> !StationStopPoses.isAlongside(station)
                        && StationStopPoses.gate(station).distance(point) < NEAR);
    }

    private PlacementHabit.Law within(List<FloorRect> areas) {
        return within(areas, point -> true);
    }

    private PlacementHabit.Law within(List<FloorRect> areas, Predicate<Vec2> wanted) {
        return (entity, scene, random) -> {
            if (areas.isEmpty()) {
                return Optional.empty();
            }
            FloorRect area = random.pick(areas);
            return Stream.generate(() -> entity.at(facingInward(area, random)))
                    .limit(TRIES)
                    .filter(spot -> wanted.test(spot.middle()))
                    .filter(spot -> area.contains(spot.footprint())
                            && built.keepClear().stream().noneMatch(spot.footprint()::overlaps))
                    .filter(spot -> scene.hasRoomFor(spot) && standsApart(spot, scene))
                    .findFirst();
        };
    }

    /** A point of the area, with its back to the nearest edge. */
    private static UprightPose facingInward(FloorRect area, SeededRandom random) {
        Vec2 point = area.randomPose(random).at();
        UprightPose edge = area.sides().stream()
                .map(FloorRect.Side::middle)
                .min(Comparator.comparingDouble(middle -> middle.toLocal(point).x()))
                .orElseThrow();
        return new UprightPose(point, 0, edge.forward()).turned(random.around(ASKEW_DEG));
    }

    private static boolean standsApart(PosedThing spot, SceneSnapshot scene) {
        FloorRect needed = spot.footprint().grown(APART);
        return scene.without(spot.entity()).placements().stream()
                .noneMatch(other ->
                        other.entity().role().isLoose() && other.footprint().overlaps(needed));
    }

    /** Square to the surface and at its front edge, where a low camera sees it. */
    private PlacementHabit.Law on(Predicate<SupportSurface> suitable) {
        List<SupportSurface> options =
                built.supports().stream().filter(suitable).toList();
        return (entity, scene, random) -> {
            if (options.isEmpty()) {
                return Optional.empty();
            }
            SupportSurface support = random.pick(options);
            FloorRect area = support.area();
            BoxSize size = entity.size();
            UprightPose pose = area.centre()
                    .moved((area.depth() - size.depth()) / 2, random.around((area.width() - size.width()) / 2));
            return Optional.of(support.put(entity, pose)).filter(scene::hasRoomFor);
        };
    }

    private static boolean isRack(SupportSurface support) {
        return support.piece().entity().kind().equals(FixedEquipmentKinds.RACK);
    }
}
