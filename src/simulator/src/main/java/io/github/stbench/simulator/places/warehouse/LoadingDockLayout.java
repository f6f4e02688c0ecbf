package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.places.SupportSurface;
import io.github.stbench.simulator.places.WorkStation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Places the roller doors, the stations and some partitions along the dock's three walls. */
final class LoadingDockLayout {
    private static final int TRIES = 120;
    private static final BoxSize STATION_BAY = BuildingAndMarkingKinds.BAY.size();
    private static final BoxSize CHARGER_BAY = new BoxSize(1.1, 1.1, STATION_BAY.height());

    /** The outer part of a bay, which the ways to stations may cross. */
    private static final double BAY_FRINGE = 0.6;

    /** Stations gather round the charger: this near at the first try, and a little farther at each later one. */
    private static final double NEAR = 6;

    private static final double FARTHER = 0.2;

    private final WarehouseFloorPlan hall;
    private final WarehouseMaterials materials;
    private final WarehouseFixtureCollector built;
    private final SeededRandom random;
    private final List<FloorRect.Side> walls;
    private final List<FloorRect> taken = new ArrayList<>();
    private final List<FloorRect> ways = new ArrayList<>();

    LoadingDockLayout(
            WarehouseFloorPlan hall,
            WarehouseMaterials materials,
            WarehouseFixtureCollector built,
            SeededRandom random) {
        this.hall = hall;
        this.materials = materials;
        this.built = built;
        this.random = random;
        walls = hall.dock().area().sides().subList(1, 4);
        ways.add(hall.gangway());
    }

    /** Returns the robot's place on the charger. What matters most comes first; the rest is left out if it has no room. */
    UprightPose build() {
        FloorRect.Side doorWall = random.pick(walls);
        door(doorWall);
        Vec2 middle = hall.dock().area().centre().at();
        UprightPose home = StationStopPoses.facing(againstAWall(
                        FixedEquipmentKinds.CHARGER,
                        CHARGER_BAY,
                        middle,
                        piece -> StationStopPoses.gate(StationStopPoses.facing(piece)))
                .orElseThrow());
        Runnable shelves = () -> station(FixedEquipmentKinds.TOTE_SHELVES, FixedEquipmentKinds.SHELF_LEVELS, home);
        Runnable table = () -> station(FixedEquipmentKinds.PACKING_TABLE, List.of(FixedEquipmentKinds.TABLE_TOP), home);
        Runnable door = () -> door(random.chance(0.7) ? doorWall : random.pick(walls));
        List.of(shelves, table, table, door, this::partition, shelves, door).forEach(Runnable::run);
        for (int extra = random.count(1, 4); extra > 0; extra--) {
            random.pick(List.of(door, table, this::partition)).run();
        }
        built.keepClear().addAll(ways);
        return home;
    }

    private void station(SimulatedKind kind, List<Double> levels, UprightPose home) {
        againstAWall(kind, STATION_BAY, home.at(), piece -> StationStopPoses.gate(stationAt(piece)))
                .ifPresent(piece -> {
                    WorkStation station = stationAt(piece);
                    built.stations().add(station);
                    built.keepClear().add(shortcut(StationStopPoses.gate(home), StationStopPoses.gate(station)));
                    BoxSize size = kind.size();
                    for (double level : levels) {
                        var area = new FloorRect(piece.pose().atHeight(level), size.depth() - 0.1, size.width() - 0.15);
                        built.supports().add(new SupportSurface(piece, area, hall.dock()));
                    }
                });
    }

    /** Workers leave the robot's usual track free, which spares it the way round by the gangway. */
    private static FloorRect shortcut(Vec2 from, Vec2 to) {
        return FloorRect.ahead(
                new UprightPose(from, 0, Vec2.EAST).facing(to), 0, from.distance(to), StationStopPoses.WAY);
    }

    private static WorkStation stationAt(PosedThing piece) {
        return new WorkStation(piece.entity().kind().words(), piece, StationStopPoses.facing(piece));
    }

    /** Adds a piece that the robot docks at, with a painted bay before it and a way from its gate. */
    private Optional<PosedThing> againstAWall(
            SimulatedKind kind, BoxSize baySize, Vec2 near, Function<PosedThing, Vec2> gate) {
        SimulatedThing entity = built.factory().piece(kind, materials.benches());
        double depth = kind.size().depth();
        for (int i = 0; i < TRIES; i++) {
            UprightPose foot = along(random.pick(walls), baySize.width());
            PosedThing piece = entity.at(foot.moved(depth / 2, 0));
            FloorRect bay = FloorRect.ahead(foot, depth, depth + baySize.depth(), baySize.width());
            FloorRect plot = FloorRect.ahead(foot, 0, depth + baySize.depth() - BAY_FRINGE, baySize.width() + 0.2);
            FloorRect way = hall.wayFrom(gate.apply(piece));
            if (foot.at().distance(near) < NEAR + i * FARTHER
                    && isFree(plot)
                    && built.footprintsOf(BuildingAndMarkingKinds.BAY).stream().noneMatch(bay::overlaps)
                    && hall.dock().area().contains(way)
                    && taken.stream().noneMatch(way::overlaps)) {
                taken.add(plot);
                ways.add(way);
                built.fixtures().add(piece);
                built.cover(bay, BuildingAndMarkingKinds.BAY, materials.lines());
                built.keepClear().add(bay);
                return Optional.of(piece);
            }
        }
        return Optional.empty();
    }

    /** With a staging lane before it, if there is room. */
    private void door(FloorRect.Side wall) {
        BoxSize door = BuildingAndMarkingKinds.ROLLER_DOOR.size();
        claim(wall, 0.5, door.width() + 0.2).ifPresent(foot -> {
            built.add(BuildingAndMarkingKinds.ROLLER_DOOR, materials.doors(), foot.moved(door.depth() / 2, 0));
            BoxSize size = BuildingAndMarkingKinds.LANE.size();
            FloorRect lane = FloorRect.ahead(foot.moved(0, random.around(0.7)), 0.6, 0.6 + size.depth(), size.width());
            if (isFree(lane)) {
                taken.add(lane);
                built.cover(lane, BuildingAndMarkingKinds.LANE, materials.lines());
            }
        });
    }

    private void partition() {
        BoxSize size = FixedEquipmentKinds.PARTITION.size().withWidth(random.between(2.2, 3.6));
        claim(random.pick(walls), size.width(), 0.6)
                .ifPresent(foot -> built.add(
                        FixedEquipmentKinds.PARTITION,
                        size,
                        materials.trim(),
                        foot.moved(size.width() / 2, 0).turned(90)));
    }

    /** Takes a free plot along a wall, and returns the middle of its back edge. */
    private Optional<UprightPose> claim(FloorRect.Side wall, double depth, double width) {
        Optional<UprightPose> found = Stream.generate(() -> along(wall, width))
                .limit(TRIES)
                .filter(foot -> isFree(FloorRect.ahead(foot, 0, depth, width)))
                .findFirst();
        found.ifPresent(foot -> taken.add(FloorRect.ahead(foot, 0, depth, width)));
        return found;
    }

    private UprightPose along(FloorRect.Side wall, double width) {
        return wall.middle().moved(0, random.around((wall.length() - width) / 2 - 0.3));
    }

    /** The strip between the gangway and the racks stays open, since the aisles are entered across it. */
    private boolean isFree(FloorRect plot) {
        return hall.gangway().centre().toLocal(plot.centre().at()).x() < 0
                && Stream.concat(taken.stream(), ways.stream()).noneMatch(plot::overlaps);
    }
}
