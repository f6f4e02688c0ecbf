package io.github.stbench.questions.mapping;

import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The strip that a body would sweep.
 *
 * @param start the base, facing the way it would travel
 * @param width the body's, or a little more or less to test how much that matters
 * @param blind how much of the strip the camera cannot see from here, and so need not have seen
 */
public record SweptCorridor(UprightPose start, RobotBody body, double width, double blind, double cap) {
    /** Of the floor before the stop, so much must have been seen. */
    public static final double SEEN_SHARE = 0.8;

    /** No run is known more exactly than this. */
    public static final double FINEST = 0.02;

    /** The body stops at the edge of a sub-cell, not at its centre. */
    private static final double HALF_A_SUB_CELL = CellObservation.SIDE / CellObservation.SUB_CELLS / 2;

    public record StopCause(double travel, CellObservation.OccupiedCell obstacle, int k) {}

    /**
     * How far the way is known to be clear.
     *
     * @param stop empty at the cap
     * @param evidence the frames that showed the free floor and the stop
     */
    public record FreeRun(double metres, Optional<StopCause> stop, SortedSet<Integer> evidence) {}

    public static SweptCorridor of(UprightPose start, RobotBody body, double cap) {
        return new SweptCorridor(start, body, body.width(), 0, cap);
    }

    public SweptCorridor widened(double eachSide) {
        return new SweptCorridor(start, body, width + 2 * eachSide, blind, cap);
    }

    public SweptCorridor cappedAt(double travel) {
        return new SweptCorridor(start, body, width, blind, travel);
    }

    public SweptCorridor turned(double degreesLeft) {
        return new SweptCorridor(start.turned(degreesLeft), body, width, blind, cap);
    }

    public FloorRect area(double travel) {
        return FloorRect.ahead(start, 0, body.length() / 2 + travel, width);
    }

    /** How far the body moves before it reaches a point; infinite if it never does. */
    public double travelTo(Vec2 point) {
        Vec2 local = start.toLocal(point);
        return local.x() < 0 || Math.abs(local.y()) > width / 2
                ? Double.POSITIVE_INFINITY
                : local.x() - body.frontAt(local.y());
    }

    /** The first obstacle in the way, if there is one before the cap. */
    public Optional<StopCause> stop(SeenMap map) {
        return firstAmong(
                cells().stream().flatMap(cell -> map.latest(cell).stream()).toList());
    }

    /** The same among all that any frame showed, even where a later one saw only floor. */
    public Optional<StopCause> stopEverSeen(SeenMap map) {
        return firstAmong(
                cells().stream().flatMap(cell -> map.looks(cell).stream()).toList());
    }

    /** The first obstacle in the way as each frame alone showed it, oldest first. */
    public List<StopCause> stopOfEachFrame(SeenMap map) {
        return cells().stream()
                .flatMap(cell -> map.looks(cell).stream())
                .filter(look -> !look.patch().isFree())
                .collect(groupingBy(SeenMap.Look::k, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(looks -> firstAmong(looks).stream())
                .toList();
    }

    /** The cells that the body would cross between two points of its travel. */
    public Stream<GridCell> floorBetween(double from, double to) {
        return cells().stream().filter(cell -> {
            double travel = travelTo(cell.centre(CellObservation.SIDE));
            return travel >= from && travel < to;
        });
    }

    /** Empty if too little of the floor before the stop has been seen. */
    public Optional<FreeRun> run(SeenMap map) {
        return run(map, SEEN_SHARE);
    }

    /** The same with another share that must have been seen. */
    public Optional<FreeRun> run(SeenMap map, double seenShare) {
        List<GridCell> cells = cells();
        List<Optional<SeenMap.Look>> looks = cells.stream().map(map::latest).toList();
        Optional<StopCause> stop = firstAmong(
                looks.stream().filter(Optional::isPresent).map(Optional::get).toList());
        double metres = stop.map(StopCause::travel).orElse(cap);
        SortedSet<Integer> evidence = new TreeSet<>();
        stop.ifPresent(found -> evidence.add(found.k));
        int free = 0;
        int unobserved = 0;
        for (int i = 0; i < cells.size(); i++) {
            double travel = travelTo(cells.get(i).centre(CellObservation.SIDE));
            if (travel >= blind && travel < metres) {
                SeenMap.Look look = looks.get(i).orElse(null);
                if (look == null) {
                    unobserved++;
                } else if (look.patch().isFree()) {
                    free++;
                    evidence.add(look.k());
                }
            }
        }
        return free < seenShare * (free + unobserved)
                ? Optional.empty()
                : Optional.of(new FreeRun(metres, stop, evidence));
    }

    private Optional<StopCause> firstAmong(List<SeenMap.Look> looks) {
        StopCause first = null;
        double limit = cap;
        for (SeenMap.Look look : looks) {
            for (CellObservation.OccupiedCell obstacle : look.patch().obstacles()) {
                double travel = travelTo(obstacle.at());
                if (travel >= 0 && travel - HALF_A_SUB_CELL < limit) {
                    limit = travel - HALF_A_SUB_CELL;
                    first = new StopCause(Decimals.round(Math.max(0, limit), 3), obstacle, look.k());
                }
            }
        }
        return Optional.ofNullable(first);
    }

    /** Those that the strip touches, and a few beside it. A plain loop, since this runs for each of 360 headings. */
    private List<GridCell> cells() {
        FloorRect strip = area(cap).grown(CellObservation.SIDE * Math.sqrt(0.5));
        Vec2 reach = new Vec2(strip.reach(Vec2.EAST), strip.reach(Vec2.NORTH));
        GridCell low = GridCell.at(strip.centre().at().minus(reach), CellObservation.SIDE);
        GridCell high = GridCell.at(strip.centre().at().plus(reach), CellObservation.SIDE);
        List<GridCell> cells = new ArrayList<>();
        for (int y = low.y(); y <= high.y(); y++) {
            for (int x = low.x(); x <= high.x(); x++) {
                Vec2 local = strip.centre().toLocal(new GridCell(x, y).centre(CellObservation.SIDE));
                if (Math.abs(local.y()) <= strip.width() / 2 && Math.abs(local.x()) <= strip.depth() / 2) {
                    cells.add(new GridCell(x, y));
                }
            }
        }
        return cells;
    }
}
