package io.github.stbench.sample.things;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A place at which something of a colour was seen, in one task or in many.
 *
 * @param visits the best supported first
 * @param doubt how unlikely that is to be the thing asked for, in the unit of {@link UsualThingSizes#misfit}
 */
record Spot(List<Recollection> visits, double doubt) {
    private static final double DOUBT_OF_ONE_VIEW = 0.5;

    /** The likeliest first. */
    static List<Spot> ranked(List<Recollection> all, UsualThingSizes size) {
        List<List<Recollection>> places = new ArrayList<>();
        all.stream()
                .sorted(Comparator.comparingDouble(seen -> -seen.track().support()))
                .forEach(seen -> places.stream()
                        .filter(place -> place.get(0).isAtThePlaceOf(seen))
                        .findFirst()
                        .ifPresentOrElse(place -> place.add(seen), () -> places.add(new ArrayList<>(List.of(seen)))));
        return places.stream()
                .filter(place -> place.stream().anyMatch(seen -> seen.track().wasSeenWell()))
                .map(place -> new Spot(place, doubt(place, size)))
                .sorted(Comparator.comparingDouble(Spot::doubt))
                .toList();
    }

    long tasks() {
        return visits.stream().map(Recollection::task).distinct().count();
    }

    /** If so, the two hold different things. */
    boolean sharesATaskWith(Spot other) {
        return visits.stream().anyMatch(one -> other.visits.stream().anyMatch(another -> another.task() == one.task()));
    }

    private static double doubt(List<Recollection> place, UsualThingSizes size) {
        double support =
                place.stream().mapToDouble(seen -> seen.track().support()).sum();
        double misfit = place.stream()
                        .mapToDouble(
                                seen -> seen.track().support() * seen.track().misfit(size))
                        .sum()
                / support;
        return misfit + DOUBT_OF_ONE_VIEW / support;
    }
}
