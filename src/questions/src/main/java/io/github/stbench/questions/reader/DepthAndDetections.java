package io.github.stbench.questions.reader;

import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.mapping.CellObservation;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One frame of the channel.
 *
 * @param survey its depth image, sorted into cells
 */
public record DepthAndDetections(
        RobotLogEntry at, List<DetectedThing> detections, Map<GridCell, CellObservation> survey) {
    public Optional<DetectedThing> recognition(QuestionSlots named) {
        return detections.stream()
                .filter(thing -> thing.hull().isPresent() && named.fit(thing))
                .findFirst();
    }

    /** The outlines of those whom this frame lets a reader place. */
    public List<ConvexPolygon> people() {
        return detections.stream()
                .filter(DetectedThing::isPerson)
                .flatMap(person -> person.hull().stream())
                .toList();
    }
}
