package io.github.stbench.simulator.family;

import io.github.stbench.simulator.geometry.Cell;
import io.github.stbench.simulator.geometry.Decimals;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.robot.Body;
import io.github.stbench.simulator.sight.Footage;
import io.github.stbench.simulator.sight.Observation;
import io.github.stbench.simulator.sight.Patch;
import io.github.stbench.simulator.sight.Viewpoint;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The strip of floor that a body would sweep.
 *
 * @param start the base, facing the way it would travel
 * @param width the body's, or a little more or less to test how much that matters
 * @param blind how much of the strip the camera cannot see from here, and so need not have seen
 */
record Corridor(Pose start, Body body, double width, double blind, double cap) {
    private static final double SEEN_SHARE = 0.8;

    /** The body stops at the edge of a sub-cell, not at its centre. */
    private static final double HALF_A_SUB_CELL = Patch.SIDE / Patch.SUB_CELLS / 2;

    /** An obstacle in the way, and the frame that showed it. */
    record Stop(double travel, Patch.Obstacle obstacle, Observation seenIn) {}

    /**
     * How far the way is known to be clear.
     *
     * @param stop empty at the cap
     * @param evidence the frames that showed the free floor and the stop, oldest first
     */
    record Run(double metres, Optional<Stop> stop, List<Viewpoint> evidence) {}

    Corridor widened(double eachSide) {
        return new Corridor(start, body, width + 2 * eachSide, blind, cap);
    }

    Rect area(double travel) {
        return Rect.ahead(start, 0, body.length() / 2 + travel, width);
    }

    /** How far the body moves before it reaches a point; infinite if it never does. */
    double travelTo(Vec2 point) {
        Vec2 local = start.toLocal(point);
        return local.x() < 0 || Math.abs(local.y()) > width / 2
                ? Double.POSITIVE_INFINITY
                : local.x() - body.frontAt(local.y());
    }

    /** By each cell's latest state; empty if too little of the floor before the stop has been seen. */
    Optional<Run> run(Footage footage) {
        List<Cell> cells = cells();
        Optional<Stop> stop = nearest(cells.stream()
                .flatMap(cell -> footage.lastSawFloor(cell).stream().flatMap(frame -> stops(frame, cell))));
        double metres = stop.map(Stop::travel).orElse(cap);

        Map<Integer, Viewpoint> evidence = new TreeMap<>();
        stop.ifPresent(found -> evidence.put(found.seenIn.from().k(), found.seenIn.from()));
        int free = 0;
        int unobserved = 0;
        for (Cell cell : cells) {
            double travel = travelTo(cell.centre(Patch.SIDE));
            if (travel >= blind && travel < metres) {
                Observation frame = footage.lastSawFloor(cell).orElse(null);
                if (frame == null) {
                    unobserved++;
                } else if (Objects.requireNonNull(frame.floor().get(cell)).isFree()) {
                    free++;
                    evidence.put(frame.from().k(), frame.from());
                }
            }
        }
        return free < SEEN_SHARE * (free + unobserved)
                ? Optional.empty()
                : Optional.of(new Run(metres, stop, List.copyOf(evidence.values())));
    }

    /** The travel to the nearest obstacle that any of the frames showed, even if a later one saw only floor there. */
    double toAnythingEverSeen(Footage footage) {
        return nearest(cells().stream()
                        .flatMap(cell -> footage.frames().stream().flatMap(frame -> stops(frame, cell))))
                .map(Stop::travel)
                .orElse(cap);
    }

    private List<Cell> cells() {
        Rect reach = area(cap).grown(Patch.SIDE);
        return Cell.around(reach, Patch.SIDE)
                .filter(cell -> reach.contains(cell.centre(Patch.SIDE)))
                .toList();
    }

    private Stream<Stop> stops(Observation frame, Cell cell) {
        return Stream.ofNullable(frame.floor().get(cell))
                .flatMap(patch -> patch.obstacles().stream())
                .filter(obstacle -> travelTo(obstacle.at()) >= 0 && travelTo(obstacle.at()) - HALF_A_SUB_CELL < cap)
                .map(obstacle -> new Stop(
                        Decimals.round(Math.max(0, travelTo(obstacle.at()) - HALF_A_SUB_CELL), 3), obstacle, frame));
    }

    private static Optional<Stop> nearest(Stream<Stop> stops) {
        return stops.min(Comparator.comparingDouble(Stop::travel));
    }
}
