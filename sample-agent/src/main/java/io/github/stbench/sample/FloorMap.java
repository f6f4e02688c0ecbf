package io.github.stbench.sample;

import io.github.stbench.Point;
import java.util.BitSet;

/** An occupancy grid around the robot: each beam votes for free floor along its length and for an obstacle at its end. */
final class FloorMap {
    static final double CELL = 0.05;
    private static final int SIDE = 240;

    /** A beam says nothing of its last stretch, where a small error would erase the obstacle. */
    private static final double MARGIN = 0.08;

    private static final int LEAST_HITS = 2;

    enum State {
        UNSEEN,
        FREE,
        BLOCKED
    }

    private final Point centre;

    /** One more than the grid has cells: the last takes whatever falls outside. */
    private final int[] passes = new int[SIDE * SIDE + 1];

    private final int[] hits = new int[passes.length];
    private final BitSet driven = new BitSet();

    FloorMap(Point centre) {
        this.centre = centre;
    }

    void add(FloorScan.Beam beam) {
        Point near = beam.near();
        Point far = beam.far();
        double length = near.distanceTo(far);
        for (double along = 0; along < length - MARGIN; along += CELL) {
            passes[
                    cell(
                            near.x() + (far.x() - near.x()) * along / length,
                            near.y() + (far.y() - near.y()) * along / length)]++;
        }
        if (beam.blocked()) {
            hits[cell(far.x(), far.y())]++;
        }
    }

    void addDriven(Point place) {
        driven.set(cell(place.x(), place.y()));
    }

    State at(Point place) {
        int cell = cell(place.x(), place.y());
        if (cell == SIDE * SIDE) {
            return State.UNSEEN;
        }
        if (driven.get(cell)) {
            return State.FREE;
        }
        if (hits[cell] >= LEAST_HITS && hits[cell] > passes[cell]) {
            return State.BLOCKED;
        }
        return passes[cell] > 0 ? State.FREE : State.UNSEEN;
    }

    private int cell(double x, double y) {
        int column = (int) Math.floor((x - centre.x()) / CELL) + SIDE / 2;
        int row = (int) Math.floor((y - centre.y()) / CELL) + SIDE / 2;
        return column < 0 || column >= SIDE || row < 0 || row >= SIDE ? SIDE * SIDE : row * SIDE + column;
    }
}
