package io.github.stbench.sample.things;

import java.util.List;

/**
 * Sightings that are all of one thing, oldest first.
 *
 * @param support how well they bear the guess out; about the number of places from which it was seen
 */
record TrackedThing(PositionGuess guess, List<BlobSighting> sightings, double support) {
    /** A patch three degrees square. Anything that never looked larger was only glimpsed. */
    private static final double GLIMPSE = Math.pow(Math.toRadians(3), 2);

    private static final double DOUBT_OF_ONE_VIEW = 0.5;

    /** Things get moved between tasks, and the questions are about the latest place. */
    private static final double DOUBT_PER_TASK = 0.1;

    BlobSighting last() {
        return sightings.get(sightings.size() - 1);
    }

    boolean wasSeenWell() {
        return sightings.stream().anyMatch(sighting -> sighting.blob().area() > GLIMPSE);
    }

    /** How unlikely it is to be a thing of this size, in the unit of {@link UsualThingSizes#misfit}. */
    double doubt(UsualThingSizes size, int currentTask) {
        return misfit(size) + DOUBT_OF_ONE_VIEW / support + DOUBT_PER_TASK * (currentTask - last().task());
    }

    /** The median over the sightings, so that a half-hidden view does no harm. */
    private double misfit(UsualThingSizes size) {
        double[] misfits = sightings.stream()
                .map(BlobSighting::blob)
                .mapToDouble(blob -> size.misfit(blob, blob.depthOf(guess.centre())))
                .sorted()
                .toArray();
        return misfits[(misfits.length - 1) / 2];
    }
}
