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

    BlobSighting last() {
        return sightings.get(sightings.size() - 1);
    }

    boolean wasSeenWell() {
        return sightings.stream().anyMatch(sighting -> sighting.blob().area() > GLIMPSE);
    }

    /** The median over the sightings, so that a half-hidden view does no harm. */
    double misfit(UsualThingSizes size) {
        double[] misfits = sightings.stream()
                .map(BlobSighting::blob)
                .mapToDouble(blob -> size.misfit(blob, blob.depthOf(guess.centre())))
                .sorted()
                .toArray();
        return misfits[(misfits.length - 1) / 2];
    }
}
