package io.github.stbench.questions.asking;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.IdentifiedThing;
import java.util.List;

/**
 * What questions need to know of a task, beyond its frames.
 *
 * @param areas where the work lay
 * @param told things that the robot's own log gives away, and that no question may therefore name
 */
public record TaskFacts(List<FloorRect> areas, List<IdentifiedThing> told) {

    public boolean liesAround(Vec2 point) {
        return areas.stream().anyMatch(area -> area.contains(point));
    }
}
