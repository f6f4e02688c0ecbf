package io.github.stbench.questions.visibility;

import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.PlacedThing;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One thing in one frame.
 *
 * @param colours the words a reader might use for a loose thing here; a single word means a confident one
 * @param hull its pixels dropped to the floor, if it is loose and recognisable
 * @param fullDepth whether every pixel of a recognisable thing has depth, so that the hull is whole
 * @param contacts where it is seen to meet what it stands on
 */
public record Sighting(
        FrameViewpoint from,
        PlacedThing thing,
        int pixels,
        PixelBox box,
        Set<NamedColour> colours,
        Optional<ConvexPolygon> hull,
        boolean fullDepth,
        List<Vec2> contacts) {
    /** A reader cannot tell what a smaller thing is. */
    public static final int RECOGNISABLE_PIXELS = 1024;

    public IdentifiedThing entity() {
        return thing.entity();
    }

    /** Large, bright and whole enough for a reader to tell what it is. */
    public boolean recognisable() {
        return hull.isPresent();
    }

    public double contactError(Vec2 point) {
        return from.contactError(point, thing.bottom());
    }

    public double pixelError(Vec2 point) {
        return from.pixelError(point, thing.bottom());
    }

    /** Whether a reader without depth could place a point of the thing, by a contact near it and sharp enough. */
    public boolean canPlace(Vec2 point, double tolerance) {
        return contacts.stream()
                .anyMatch(contact -> contact.distance(point) <= tolerance && contactError(contact) <= tolerance);
    }
}
