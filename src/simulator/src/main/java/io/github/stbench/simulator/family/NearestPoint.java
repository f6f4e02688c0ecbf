package io.github.stbench.simulator.family;

import io.github.stbench.Answer;
import io.github.stbench.simulator.geometry.Decimals;
import io.github.stbench.simulator.geometry.Hull;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.question.Gold;
import io.github.stbench.simulator.question.Grading;
import io.github.stbench.simulator.question.Standards;
import io.github.stbench.simulator.sight.Sighting;
import io.github.stbench.simulator.sight.Viewpoint;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The gold that both offset families share: the seen point of a thing that is nearest to the camera now. */
final class NearestPoint {
    static final String FORMAT = " Give metres ahead of your camera and metres to its left, measured along the floor.";

    private NearestPoint() {}

    /** Empty if a sighting lacks depth, or if none lets a reader without depth place that point. */
    static Optional<Gold> gold(List<Sighting> sightings, Viewpoint now, Standards standards) {
        if (sightings.stream().anyMatch(sighting -> sighting.hull().isEmpty())) {
            return Optional.empty();
        }
        Vec2 nearest = Hull.of(sightings.stream()
                        .flatMap(sighting -> sighting.hull().orElseThrow().corners().stream())
                        .toList())
                .nearestTo(now.foot());
        Vec2 offset = now.camera().toLocal(nearest);
        return sightings.stream()
                .filter(sighting -> sighting.ties(nearest, standards.doubt()))
                .min(Comparator.comparingDouble(sighting -> sighting.contactError(nearest)))
                .map(sharpest -> Gold.seen(
                        Answer.offset(Decimals.round(offset.x(), 4), Decimals.round(offset.y(), 4)),
                        Grading.offset(sharpest.pixelError(nearest), standards),
                        sightings,
                        offset.length()));
    }
}
