package io.github.stbench.sample.things;

import io.github.stbench.sample.vision.Blob;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Sorts sightings of one colour into things. Each proposes places, by where it meets the floor and by where it crosses
 * earlier sight lines. The best supported proposals win, and no sighting counts twice.
 */
record SightingClusterer(List<BlobSighting> sightings, IntPredicate isFloor) {
    /** A sighting is crossed with this many before it. */
    private static final int PARTNERS = 20;

    private static final double LEAST_AGREEMENT = 0.3;

    /** Standing on the floor counts for as much as one more view. */
    private static final double FLOOR_SUPPORT = 1;

    /** A view is from a new place if the camera has moved by this share of the thing's distance. */
    private static final double NEW_PLACE = 0.1;

    /** Another view from the same place says little about a distance. */
    private static final double REPEAT_SUPPORT = 0.1;

    List<TrackedThing> tracks() {
        List<TrackedThing> proposals = proposals();
        proposals.sort(Comparator.comparingDouble(TrackedThing::support).reversed());
        Set<BlobSighting> used = new HashSet<>();
        List<TrackedThing> tracks = new ArrayList<>();
        for (TrackedThing proposal : proposals) {
            if (!proposal.sightings().isEmpty() && Collections.disjoint(used, proposal.sightings())) {
                tracks.add(proposal);
                used.addAll(proposal.sightings());
            }
        }
        return tracks;
    }

    private List<TrackedThing> proposals() {
        List<TrackedThing> proposals = new ArrayList<>();
        for (int i = 0; i < sightings.size(); i++) {
            Blob blob = sightings.get(i).blob();
            if (isFloor.test(blob.rgbBelow())) {
                PositionGuess.standing(blob).ifPresent(guess -> proposals.add(follow(guess, FLOOR_SUPPORT)));
            }
            for (BlobSighting earlier : sightings.subList(Math.max(0, i - PARTNERS), i)) {
                PositionGuess.triangulated(blob, earlier.blob())
                        .filter(guess -> !guess.isUnderground() && guess.agreement(earlier.blob()) > LEAST_AGREEMENT)
                        .ifPresent(guess -> proposals.add(follow(guess, 0)));
            }
        }
        return proposals;
    }

    private TrackedThing follow(PositionGuess guess, double headStart) {
        List<BlobSighting> agreeing = new ArrayList<>();
        double support = headStart;
        for (BlobSighting sighting : sightings) {
            double agreement = guess.agreement(sighting.blob());
            if (agreement > 0) {
                boolean fromNewPlace = agreeing.isEmpty()
                        || sighting.distanceFromEyeOf(agreeing.get(agreeing.size() - 1))
                                > NEW_PLACE * sighting.blob().depthOf(guess.centre());
                support += fromNewPlace ? agreement : REPEAT_SUPPORT * agreement;
                agreeing.add(sighting);
            }
        }
        return new TrackedThing(guess, agreeing, support);
    }
}
