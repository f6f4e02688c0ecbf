package io.github.stbench.simulator.mapping;

import io.github.stbench.simulator.geometry.Decimals;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.robot.Body;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The strip that a body would sweep.
 *
 * @param start the base, facing the way it would travel
 * @param width the body's, or a little more or less to test how much that matters
 * @param blind how much of the strip the camera cannot see from here, and so need not have seen
 */
public record Corridor(Pose start, Body body, double width, double blind, double cap) {
    /** Of the floor before the stop, so much must have been seen. */
    public static final double SEEN_SHARE = 0.8;

    /** The body stops at the edge of a sub-cell, not at its centre. */
    private static final double HALF_A_SUB_CELL = Patch.SIDE / Patch.SUB_CELLS / 2;

    /** An obstacle in the way, and the frame that showed it. */
    public record Stop(double travel, Patch.Obstacle obstacle, int k) {}

    /**
     * How far the way is known to be clear.
     *
     * @param stop empty at the cap
     * @param evidence the frames that showed the free floor and the stop
     */
    public record Run(double metres, Optional<Stop> stop, SortedSet<Integer> evidence) {}

    public static Corridor of(Pose start, Body body, double cap) {
        return new Corridor(start, body, body.width(), 0, cap);
    }

    public Corridor widened(double eachSide) {
        return new Corridor(start, body, width + 2 * eachSide, blind, cap);
    }

    public Corridor turned(double degreesLeft) {
        return new Corridor(start.turned(degreesLeft), body, width, blind, cap);
    }

    public Rect area(double travel) {
        return Rect.ahead(start, 0, body.length() / 2 + travel, width);
    }

    /** All of the map that matters to this corridor, whichever way it is turned. */
    public Vicinity vicinity(SeenMap map) {
        return Vicinity.of(map, start.at(), cap + body.length());
    }

    /** How far the body moves before it reaches a point; infinite if it never does. */
    public double travelTo(Vec2 point) {
        Vec2 local = start.toLocal(point);
        return local.x() < 0 || Math.abs(local.y()) > width / 2
                ? Double.POSITIVE_INFINITY
                : local.x() - body.frontAt(local.y());
    }

    /** The first obstacle in the way, if there is one before the cap. */
    public Optional<Stop> stop(Vicinity around) {
        Stop nearest = null;
        double limit = cap;
        for (Vicinity.Hit hit : around.obstacles()) {
            if (hit.distance() > limit + body.length()) {
                break;
            }
            double travel = travelTo(hit.obstacle().at());
            if (travel >= 0 && travel - HALF_A_SUB_CELL < limit) {
                limit = travel - HALF_A_SUB_CELL;
                nearest = new Stop(Decimals.round(Math.max(0, limit), 3), hit.obstacle(), hit.k());
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Empty if too little of the floor before the stop has been seen. */
    public Optional<Run> run(Vicinity around) {
        Optional<Stop> stop = stop(around);
        double metres = stop.map(Stop::travel).orElse(cap);
        SortedSet<Integer> evidence = new TreeSet<>();
        stop.ifPresent(found -> evidence.add(found.k));
        int swept = 0;
        int free = 0;
        for (Vicinity.Floor cell : around.floor()) {
            if (cell.distance() > metres + body.length()) {
                break;
            }
            double travel = travelTo(cell.at());
            if (travel >= blind && travel < metres) {
                swept++;
                if (cell.k().isPresent()) {
                    free++;
                    evidence.add(cell.k().getAsInt());
                }
            }
        }
        return free < SEEN_SHARE * swept ? Optional.empty() : Optional.of(new Run(metres, stop, evidence));
    }
}
