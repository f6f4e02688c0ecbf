package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.channel.Detection;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.sight.Viewpoint;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What both offset families ask for: the seen point of a thing that is nearest to the camera now. */
final class NearestPoint {
    static final String FORMAT = " Give metres ahead of your camera and metres to its left, measured along the floor.";

    private NearestPoint() {}

    /** Empty if a sighting lacks depth, or if none lets a reader without depth place that point. */
    static Optional<Gold> gold(List<Sighting> sightings, Viewpoint now, Standards standards) {
        if (!sightings.stream().allMatch(Sighting::fullDepth)) {
            return Optional.empty();
        }
        Vec2 nearest = jointHull(sightings.stream().map(Sighting::hull)).nearestTo(now.foot());
        return sightings.stream()
                .filter(sighting -> sighting.ties(nearest, standards.doubt()))
                .min(Comparator.comparingDouble(sighting -> sighting.contactError(nearest)))
                .map(sharpest -> Gold.seen(
                        offset(nearest, now.camera()),
                        Grading.offset(sharpest.pixelError(nearest), standards),
                        sightings,
                        nearest.distance(now.foot())));
    }

    static Answer read(List<Detection> detections, LogEntry now) {
        return detections.isEmpty()
                ? Answer.unknown()
                : offset(jointHull(detections.stream().map(Detection::hull)).nearestTo(now.foot()), now.camera());
    }

    private static Hull jointHull(Stream<Optional<Hull>> hulls) {
        return Hull.of(
                hulls.flatMap(hull -> hull.orElseThrow().corners().stream()).toList());
    }

    private static Answer offset(Vec2 point, Pose camera) {
        Vec2 offset = camera.toLocal(point);
        return Answer.offset(Decimals.round(offset.x(), 4), Decimals.round(offset.y(), 4));
    }
}
