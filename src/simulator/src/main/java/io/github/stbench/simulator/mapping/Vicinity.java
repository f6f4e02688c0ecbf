package io.github.stbench.simulator.mapping;

import io.github.stbench.simulator.geometry.Cell;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The map around one point, nearest first, so that a corridor from there can stop reading early.
 *
 * @param floor the cells that hold no obstacle
 */
public record Vicinity(List<Hit> obstacles, List<Floor> floor) {
    /** An obstacle, and the frame that showed it. */
    public record Hit(Patch.Obstacle obstacle, double distance, int k) {}

    /** A cell's centre, and the frame that showed it free, if any did. */
    public record Floor(Vec2 at, double distance, OptionalInt k) {}

    /** By each cell's latest state. */
    public static Vicinity of(SeenMap map, Vec2 centre, double radius) {
        List<Floor> floor = new ArrayList<>();
        Cell.around(new Rect(new Pose(centre, 0, Vec2.EAST), 2 * radius, 2 * radius), Patch.SIDE)
                .forEach(cell -> {
                    Vec2 at = cell.centre(Patch.SIDE);
                    Optional<SeenMap.Look> look = map.latest(cell);
                    if (look.isEmpty() || look.get().patch().isFree()) {
                        OptionalInt k = look.stream().mapToInt(SeenMap.Look::k).findFirst();
                        floor.add(new Floor(at, at.distance(centre), k));
                    }
                });
        floor.sort(Comparator.comparingDouble(Floor::distance));
        return new Vicinity(obstaclesOnly(map, centre, radius).obstacles, floor);
    }

    /** For a body that needs no floor. */
    public static Vicinity obstaclesOnly(SeenMap map, Vec2 centre, double radius) {
        return hits(map, centre, radius, cell -> map.latest(cell).stream());
    }

    /** Every obstacle that any frame showed, even where a later one saw only floor. */
    public static Vicinity obstaclesEverSeen(SeenMap map, Rect area, Vec2 centre) {
        return hits(
                map,
                centre,
                Double.POSITIVE_INFINITY,
                cell -> area.distance(cell.centre(Patch.SIDE)) < Patch.SIDE
                        ? map.looks(cell).stream()
                        : Stream.empty());
    }

    private static Vicinity hits(SeenMap map, Vec2 centre, double radius, Function<Cell, Stream<SeenMap.Look>> looks) {
        return new Vicinity(
                map.cells()
                        .filter(cell -> cell.centre(Patch.SIDE).distance(centre) <= radius)
                        .flatMap(looks)
                        .flatMap(look -> look.patch().obstacles().stream()
                                .map(obstacle -> new Hit(obstacle, obstacle.at().distance(centre), look.k())))
                        .sorted(Comparator.comparingDouble(Hit::distance)
                                .thenComparingDouble(hit -> hit.obstacle().at().x())
                                .thenComparingDouble(hit -> hit.obstacle().at().y()))
                        .toList(),
                List.of());
    }
}
