package io.github.stbench.questions.channel;

import io.github.stbench.questions.geometry.Cell;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.mapping.Patch;
import java.util.List;
import java.util.Map;

/**
 * One frame of the channel.
 *
 * @param survey its depth image, sorted into cells
 */
public record Percept(LogEntry at, List<Detection> detections, Map<Cell, Patch> survey) {
    /** The outlines of those whom this frame lets a reader place. */
    public List<Hull> people() {
        return detections.stream()
                .filter(Detection::isPerson)
                .flatMap(person -> person.hull().stream())
                .toList();
    }
}
