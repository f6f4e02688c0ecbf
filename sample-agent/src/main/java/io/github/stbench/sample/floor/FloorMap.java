package io.github.stbench.sample.floor;

import io.github.stbench.Drawing;
import io.github.stbench.Point;
import java.util.BitSet;

/** An occupancy grid around the robot: each beam votes for free floor along its length and for an obstacle at its end. */
final class FloorMap {
    /** A beam says nothing of its last cells, where a small error would erase the obstacle. */
    private static final double MARGIN_CELLS = 1.5;

    private static final double LEAST_HITS = 0.3;
    /** A floor that was seen to go on is better evidence than one that seemed to end. */
    private static final double HITS_PER_PASS = 1.5;

    enum State {
        UNSEEN,
        FREE,
        BLOCKED
    }

    private final Point centre;
    private final RobotSizeSettings scale;
    private final int side;

    /** One more than the grid has cells: the last takes whatever falls outside. */
    private final double[] passes;

    private final double[] hits;
    private final BitSet driven = new BitSet();

    FloorMap(Point centre, RobotSizeSettings scale) {
        this.centre = centre;
        this.scale = scale;
        side = (int) (2 * scale.reach() / scale.cell());
        passes = new double[side * side + 1];
        hits = new double[passes.length];
    }

    RobotSizeSettings scale() {
        return scale;
    }

    /** A sharp view weighs more than a blurred one. */
    void add(FloorScan.Beam beam, double weight) {
        Point near = beam.near();
        Point far = beam.far();
        double length = near.distanceTo(far);
        double east = (far.x() - near.x()) / length;
        double north = (far.y() - near.y()) / length;
        double cell = scale.cell();
        double vote = weight * cell / (cell + beam.blur());
        for (double along = 0; along < length - MARGIN_CELLS * cell - beam.blur(); along += cell) {
            passes[index(near.x() + east * along, near.y() + north * along)] += vote;
        }
        hits[index(far.x(), far.y())] += vote * beam.blocked();
    }

    void addDriven(Point place) {
        driven.set(index(place.x(), place.y()));
    }

    State at(double x, double y) {
        int index = index(x, y);
        if (index == side * side) {
            return State.UNSEEN;
        }
        if (driven.get(index)) {
            return State.FREE;
        }
        if (hits[index] > LEAST_HITS && hits[index] > HITS_PER_PASS * passes[index]) {
            return State.BLOCKED;
        }
        return passes[index] > 0 ? State.FREE : State.UNSEEN;
    }

    void draw(Drawing drawing) {
        double cell = scale.cell();
        Point corner = new Point(centre.x() - side / 2.0 * cell, centre.y() - side / 2.0 * cell);
        drawing.grid(corner, cell, side, side, (column, row) -> switch (at(
                corner.x() + (column + 0.5) * cell, corner.y() + (row + 0.5) * cell)) {
            case UNSEEN -> Double.NaN;
            case FREE -> 0;
            case BLOCKED -> 1;
        });
    }

    private int index(double x, double y) {
        double column = (x - centre.x()) / scale.cell() + side / 2.0;
        double row = (y - centre.y()) / scale.cell() + side / 2.0;
        return column < 0 || column >= side || row < 0 || row >= side ? side * side : ((int) row) * side + (int) column;
    }
}
