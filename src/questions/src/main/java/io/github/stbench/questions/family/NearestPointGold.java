package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.Sighting;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What both offset families ask for: the seen point of a thing that is nearest to the camera now. */
final class NearestPointGold {
    static final String FORMAT = " Give metres ahead of your camera and metres to its left, measured along the floor.";

    private NearestPointGold() {}

    /** Empty if a sighting lacks depth, or if none lets a reader without depth place that point. */
    static Optional<ComputedGold> gold(List<Sighting> sightings, FrameViewpoint now, RobotTolerances tolerances) {
        if (!sightings.stream().allMatch(Sighting::fullDepth)) {
            return Optional.empty();
        }
        Vec2 nearest = jointHull(sightings.stream().map(Sighting::hull)).nearestTo(now.floorPoint());
        return sightings.stream()
                .filter(sighting -> sighting.canPlace(nearest, tolerances.allowedError()))
                .min(Comparator.comparingDouble(sighting -> sighting.contactError(nearest)))
                .map(sharpest -> ComputedGold.seen(
                        offset(nearest, now.camera()),
                        GoldToleranceSpec.offset(sharpest.pixelError(nearest), tolerances),
                        sightings,
                        nearest.distance(now.floorPoint())));
    }

    static Answer read(List<DetectedThing> detections, RobotLogEntry now) {
        return detections.isEmpty()
                ? Answer.unknown()
                : offset(
                        jointHull(detections.stream().map(DetectedThing::hull)).nearestTo(now.floorPoint()),
                        now.camera());
    }

    static double apart(ComputedGold one, ComputedGold other) {
        Answer.Offset first = (Answer.Offset) one.answer();
        Answer.Offset second = (Answer.Offset) other.answer();
        return new Vec2(first.ahead() - second.ahead(), first.left() - second.left()).length();
    }

    private static ConvexPolygon jointHull(Stream<Optional<ConvexPolygon>> hulls) {
        return ConvexPolygon.of(
                hulls.flatMap(hull -> hull.orElseThrow().corners().stream()).toList());
    }

    private static Answer offset(Vec2 point, UprightPose camera) {
        Vec2 offset = camera.toLocal(point);
        return Answer.offset(Decimals.round(offset.x(), 4), Decimals.round(offset.y(), 4));
    }
}
