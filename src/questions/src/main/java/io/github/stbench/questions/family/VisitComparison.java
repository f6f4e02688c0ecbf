package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import io.github.stbench.questions.visibility.ThingVisibilityEstimator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What stood in an area on one visit and not on another. Going and coming differ only in which visit is the earlier.
 *
 * @param with the visit on which the things were there
 */
record VisitComparison(Vec2 centre, double radius, ObservedFrames with, ObservedFrames without, AskingMoment moment) {
    /** A thing this near the area's edge could be judged either way. */
    static final double EDGE = 0.3;

    /** A thing is listed only if its spot was in clear view, and empty, on the other visit. Where that is in doubt it is excused. */
    PositionListGold listing() {
        List<Sighting> items = new ArrayList<>();
        List<PlacedThing> excused = new ArrayList<>();
        for (IdentifiedThing thing : with.sighted()) {
            with.sightings(thing).stream()
                    .map(Sighting::thing)
                    .distinct()
                    .filter(place -> place.middle().distance(centre) <= radius + EDGE
                            && recognition(place, without).isEmpty())
                    .forEach(place -> recognition(place, with)
                            .filter(seen -> counts(place))
                            .ifPresentOrElse(items::add, () -> excused.add(place)));
        }
        return new PositionListGold(items, excused);
    }

    /** The first frame of the other visit that shows the spot empty. */
    Optional<FrameViewpoint> showingEmpty(PlacedThing place) {
        return without.frames().stream()
                .map(FrameObservation::from)
                .filter(from -> !from.frame().things().contains(place)
                        && ThingVisibilityEstimator.of(
                                        from.frame(),
                                        moment.tolerances().robot().camera())
                                .wouldShow(place))
                .findFirst();
    }

    private boolean counts(PlacedThing place) {
        return place.entity().role().isNamed()
                && place.middle().distance(centre) <= radius - EDGE
                && !moment.isInLog(place)
                && showingEmpty(place).isPresent();
    }

    private static Optional<Sighting> recognition(PlacedThing place, ObservedFrames visit) {
        return visit.recognitions(place.entity()).stream()
                .filter(seen -> seen.thing().middle().distance(place.middle()) < DetectedThing.MOVED)
                .reduce((earlier, later) -> later);
    }
}
