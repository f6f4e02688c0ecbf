package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.Habit;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Support;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The laws by which things find their places in a warehouse. None lets anything stand where the floor is kept clear. */
record Whereabouts(Hall hall, FitOut fitOut) {
    private static final int TRIES = 30;
    private static final double NEAR = 4;

    /** Things on the floor are put down roughly square to the hall. */
    private static final double ASKEW_DEG = 12;

    /** And far enough apart to be told from one another. */
    private static final double APART = 0.15;

    /** On the dock, at the side of an aisle, or out of the way. */
    Habit.Law onTheFloor() {
        List<Rect> aisles = hall.aisles().stream().map(Region::area).toList();
        List<Rect> outOfTheWay = Stream.concat(Stream.of(hall.store()), hall.crossAisle().stream())
                .map(Region::area)
                .toList();
        Rect dock = hall.dock().area();
        Habit.Law onTheDock = either(0.6, within(List.of(dock), this::isNearAStation), within(List.of(dock)));
        return either(0.6, onTheDock, either(0.5, within(aisles), within(outOfTheWay)));
    }

    /** Mostly on the floor, else in a staging lane or a rack. */
    Habit.Law asFreight() {
        Habit.Law staged = within(fitOut.footprintsOf(Fittings.LANE));
        return either(0.6, onTheFloor(), either(0.35, staged, inARack()));
    }

    /** Small enough for the shelves and the tables too. */
    Habit.Law asContainer() {
        return either(0.55, onTheFloor(), either(0.35, inARack(), on(support -> !isRack(support))));
    }

    private Habit.Law inARack() {
        return either(
                0.7, on(support -> isRack(support) && support.area().centre().z() == 0), on(Whereabouts::isRack));
    }

    private boolean isNearAStation(Vec2 point) {
        return fitOut.stations().stream()
                .anyMatch(station ->
                        !Docking.isAlongside(station) && Docking.gate(station).distance(point) < NEAR);
    }

    private Habit.Law within(List<Rect> areas) {
        return within(areas, point -> true);
    }

    private Habit.Law within(List<Rect> areas, Predicate<Vec2> wanted) {
        return (entity, scene, dice) -> {
            if (areas.isEmpty()) {
                return Optional.empty();
            }
            Rect area = dice.pick(areas);
            return Stream.generate(() -> entity.at(facingInward(area, dice)))
                    .limit(TRIES)
                    .filter(spot -> wanted.test(spot.middle()))
                    .filter(spot -> area.contains(spot.footprint())
                            && fitOut.keepClear().stream().noneMatch(spot.footprint()::overlaps))
                    .filter(spot -> scene.hasRoomFor(spot) && standsApart(spot, scene))
                    .findFirst();
        };
    }

    /** A point of the area, with its back to the nearest edge. */
    private static Pose facingInward(Rect area, Dice dice) {
        Vec2 point = area.centre().toMap(new Vec2(dice.around(area.depth() / 2), dice.around(area.width() / 2)));
        Pose edge = area.sides().stream()
                .map(Rect.Side::middle)
                .min(Comparator.comparingDouble(middle -> middle.toLocal(point).x()))
                .orElseThrow();
        return new Pose(point, 0, edge.forward()).turned(dice.around(ASKEW_DEG));
    }

    private static boolean standsApart(Placement spot, Scene scene) {
        Rect needed = spot.footprint().grown(APART);
        return scene.without(spot.entity()).placements().stream()
                .noneMatch(other ->
                        other.entity().role().isLoose() && other.footprint().overlaps(needed));
    }

    /** Square to the surface and at its front edge, where a low camera sees it. */
    private Habit.Law on(Predicate<Support> suitable) {
        List<Support> options = fitOut.supports().stream().filter(suitable).toList();
        return (entity, scene, dice) -> {
            if (options.isEmpty()) {
                return Optional.empty();
            }
            Support support = dice.pick(options);
            Rect area = support.area();
            Size size = entity.size();
            Pose pose = area.centre()
                    .moved((area.depth() - size.depth()) / 2, dice.around((area.width() - size.width()) / 2));
            return Optional.of(new Placement(
                            entity, pose, Optional.of(support.piece().entity())))
                    .filter(scene::hasRoomFor);
        };
    }

    private static boolean isRack(Support support) {
        return support.piece().entity().kind().equals(Equipment.RACK);
    }

    private static Habit.Law either(double share, Habit.Law one, Habit.Law other) {
        return (entity, scene, dice) -> (dice.chance(share) ? one : other).propose(entity, scene, dice);
    }
}
