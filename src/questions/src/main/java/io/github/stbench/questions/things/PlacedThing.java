package io.github.stbench.questions.things;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;

/** A thing in its place, as an upright box. */
public interface PlacedThing {

    IdentifiedThing entity();

    UprightPose pose();

    default Vec2 middle() {
        return pose().at();
    }

    default double bottom() {
        return pose().z();
    }

    default double top() {
        return pose().z() + entity().size().height();
    }

    default FloorRect footprint() {
        return new FloorRect(pose(), entity().size().depth(), entity().size().width());
    }

    /** Whether any of it lies strictly between two heights. */
    default boolean reachesInto(double low, double high) {
        return top() > low && bottom() < high;
    }
}
