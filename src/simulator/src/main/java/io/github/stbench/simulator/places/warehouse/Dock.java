package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Station;
import io.github.stbench.simulator.places.Support;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Deals the roller doors, the stations and some partitions out along the dock's three walls. */
final class Dock {
    private static final int TRIES = 120;
    private static final Size STATION_BAY = Fittings.BAY.size();
    private static final Size CHARGER_BAY = new Size(1.1, 1.1, STATION_BAY.height());

    /** The outer part of a bay, which the ways to stations may cross. */
    private static final double BAY_FRINGE = 0.6;

    /** Stations gather round the charger: this near at the first try, and a little farther at each later one. */
    private static final double NEAR = 6;

    private static final double FARTHER = 0.2;

    private final Hall hall;
    private final Decor decor;
    private final FitOut fitOut;
    private final Dice dice;
    private final List<Rect.Side> walls;
    private final List<Rect> taken = new ArrayList<>();
    private final List<Rect> ways = new ArrayList<>();

    Dock(Hall hall, Decor decor, FitOut fitOut, Dice dice) {
        this.hall = hall;
        this.decor = decor;
        this.fitOut = fitOut;
        this.dice = dice;
        walls = hall.dock().area().sides().subList(1, 4);
        ways.add(hall.gangway());
    }

    /** Returns the robot's place on the charger. What matters most comes first; the rest is left out if it has no room. */
    Pose build() {
        Rect.Side doorWall = dice.pick(walls);
        door(doorWall);
        Vec2 middle = hall.dock().area().centre().at();
        Pose home = Docking.facing(
                againstAWall(Equipment.CHARGER, CHARGER_BAY, middle, piece -> Docking.gate(Docking.facing(piece)))
                        .orElseThrow());
        Runnable shelves = () -> station(Equipment.TOTE_SHELVES, Equipment.SHELF_LEVELS, home);
        Runnable table = () -> station(Equipment.PACKING_TABLE, List.of(Equipment.TABLE_TOP), home);
        Runnable door = () -> door(dice.chance(0.7) ? doorWall : dice.pick(walls));
        List.of(shelves, table, table, door, this::partition, shelves, door).forEach(Runnable::run);
        for (int extra = dice.count(1, 4); extra > 0; extra--) {
            dice.pick(List.of(door, table, this::partition)).run();
        }
        fitOut.keepClear().addAll(ways);
        return home;
    }

    private void station(Kind kind, List<Double> levels, Pose home) {
        againstAWall(kind, STATION_BAY, home.at(), piece -> Docking.gate(stationAt(piece)))
                .ifPresent(piece -> {
                    Station station = stationAt(piece);
                    fitOut.stations().add(station);
                    fitOut.keepClear().add(shortcut(Docking.gate(home), Docking.gate(station)));
                    Size size = kind.size();
                    for (double level : levels) {
                        Rect area = new Rect(piece.pose().atHeight(level), size.depth() - 0.1, size.width() - 0.15);
                        fitOut.supports().add(new Support(piece, area, hall.dock()));
                    }
                });
    }

    /** Workers leave the robot's usual track free, which spares it the way round by the gangway. */
    private static Rect shortcut(Vec2 from, Vec2 to) {
        return Rect.ahead(new Pose(from, 0, Vec2.EAST).facing(to), 0, from.distance(to), Docking.WAY);
    }

    private static Station stationAt(Placement piece) {
        return new Station(piece.entity().kind().words(), piece, Docking.facing(piece));
    }

    /** Adds a piece that the robot docks at, with a painted bay before it and a way from its gate. */
    private Optional<Placement> againstAWall(Kind kind, Size baySize, Vec2 near, Function<Placement, Vec2> gate) {
        Entity entity = fitOut.inventory().piece(kind, decor.benches());
        double depth = kind.size().depth();
        for (int i = 0; i < TRIES; i++) {
            Pose foot = along(dice.pick(walls), baySize.width());
            Placement piece = entity.at(foot.moved(depth / 2, 0));
            Rect bay = Rect.ahead(foot, depth, depth + baySize.depth(), baySize.width());
            Rect plot = Rect.ahead(foot, 0, depth + baySize.depth() - BAY_FRINGE, baySize.width() + 0.2);
            Rect way = hall.wayFrom(gate.apply(piece));
            if (foot.at().distance(near) < NEAR + i * FARTHER
                    && isFree(plot)
                    && fitOut.footprintsOf(Fittings.BAY).stream().noneMatch(bay::overlaps)
                    && hall.dock().area().contains(way)
                    && taken.stream().noneMatch(way::overlaps)) {
                taken.add(plot);
                ways.add(way);
                fitOut.fixtures().add(piece);
                fitOut.cover(bay, Fittings.BAY, decor.lines());
                fitOut.keepClear().add(bay);
                return Optional.of(piece);
            }
        }
        return Optional.empty();
    }

    /** With a staging lane before it, if there is room. */
    private void door(Rect.Side wall) {
        Size door = Fittings.ROLLER_DOOR.size();
        claim(wall, 0.5, door.width() + 0.2).ifPresent(foot -> {
            fitOut.add(Fittings.ROLLER_DOOR, decor.doors(), foot.moved(door.depth() / 2, 0));
            Size size = Fittings.LANE.size();
            Rect lane = Rect.ahead(foot.moved(0, dice.around(0.7)), 0.6, 0.6 + size.depth(), size.width());
            if (isFree(lane)) {
                taken.add(lane);
                fitOut.cover(lane, Fittings.LANE, decor.lines());
            }
        });
    }

    private void partition() {
        Size size = Equipment.PARTITION.size().withWidth(dice.between(2.2, 3.6));
        claim(dice.pick(walls), size.width(), 0.6)
                .ifPresent(foot -> fitOut.add(
                        Equipment.PARTITION,
                        size,
                        decor.trim(),
                        foot.moved(size.width() / 2, 0).turned(90)));
    }

    /** Takes a free plot along a wall, and returns the middle of its back edge. */
    private Optional<Pose> claim(Rect.Side wall, double depth, double width) {
        Optional<Pose> found = Stream.generate(() -> along(wall, width))
                .limit(TRIES)
                .filter(foot -> isFree(Rect.ahead(foot, 0, depth, width)))
                .findFirst();
        found.ifPresent(foot -> taken.add(Rect.ahead(foot, 0, depth, width)));
        return found;
    }

    private Pose along(Rect.Side wall, double width) {
        return wall.middle().moved(0, dice.around((wall.length() - width) / 2 - 0.3));
    }

    /** The strip between the gangway and the racks stays open, since the aisles are entered across it. */
    private boolean isFree(Rect plot) {
        return hall.gangway().centre().toLocal(plot.centre().at()).x() < 0
                && Stream.concat(taken.stream(), ways.stream()).noneMatch(plot::overlaps);
    }
}
