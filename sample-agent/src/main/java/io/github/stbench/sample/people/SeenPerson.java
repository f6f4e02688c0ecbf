package io.github.stbench.sample.people;

import io.github.stbench.Point;
import io.github.stbench.Vector3;

/**
 * Someone on the map, taken for an upright cylinder.
 *
 * @param middle the best guess at where they stand
 * @param vest where they stand if they are of average height. Its error stays the same from frame to frame, so it
 *     shows their motion better.
 */
record SeenPerson(Point middle, Point vest) {
    static final double RADIUS = 0.2;

    private static final double FORESIGHT_SECONDS = 5;

    /** To their nearest part. */
    double distanceFrom(Point eye) {
        return Math.max(0, middle.distanceTo(eye) - RADIUS);
    }

    /** The least distance in the next seconds, if the eye keeps this velocity relative to them. */
    double closestApproach(Point eye, Vector3 velocity) {
        Vector3 from = eye.atHeight(0);
        double speedSquared = velocity.dot(velocity);
        double nearestAt = speedSquared > 0 ? middle.atHeight(0).minus(from).dot(velocity) / speedSquared : 0;
        double seconds = Math.max(0, Math.min(FORESIGHT_SECONDS, nearestAt));
        return distanceFrom(from.plus(velocity.times(seconds)).onFloor());
    }

    SeenPerson movedBy(Vector3 shift) {
        return new SeenPerson(
                middle.atHeight(0).plus(shift).onFloor(),
                vest.atHeight(0).plus(shift).onFloor());
    }

    Vector3 shiftSince(SeenPerson earlier) {
        return vest.atHeight(0).minus(earlier.vest.atHeight(0));
    }
}
