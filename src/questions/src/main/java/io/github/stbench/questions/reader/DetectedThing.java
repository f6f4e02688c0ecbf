package io.github.stbench.questions.reader;

import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Optional;

/**
 * One thing in one frame, as a perfect detector reports it.
 *
 * @param bottom the height of its base
 * @param hull its pixels dropped to the floor, if it is recognisable
 * @param identity the same in every frame; only the perfect reader may read it
 */
public record DetectedThing(
        String kind,
        Optional<String> colour,
        Vec2 middle,
        double bottom,
        Optional<ConvexPolygon> hull,
        String identity) {
    /** A detector reports nothing smaller. */
    public static final int LEAST_PIXELS = 215;

    /** A thing seen this far from its last place has moved, or is another. */
    public static final double MOVED = 0.15;

    public static final String PERSON = "person";

    public boolean isPerson() {
        return kind.equals(PERSON);
    }

    public boolean looksLikeAtItsPlace(DetectedThing other) {
        return kind.equals(other.kind) && colour.equals(other.colour) && middle.distance(other.middle) < MOVED;
    }
}
