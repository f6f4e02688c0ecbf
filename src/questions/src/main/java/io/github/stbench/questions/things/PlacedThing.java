package io.github.stbench.questions.things;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;

/** A thing in its place, as an upright box. */
public interface PlacedThing {

    KnownThing entity();

    /** Of the middle of its base. */
    Pose pose();

    default Vec2 middle() {
        return pose().at();
    }

    default double bottom() {
        return pose().z();
    }

    default double top() {
        return pose().z() + entity().size().height();
    }

    default Rect footprint() {
        return new Rect(pose(), entity().size().depth(), entity().size().width());
    }

    /** Whether any of it lies strictly between two heights. */
    default boolean reachesInto(double low, double high) {
        return top() > low && bottom() < high;
    }
}
