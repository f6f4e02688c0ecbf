package io.github.stbench.questions.visibility;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.PlacedThing;
import java.util.List;

/** A straight line in the map, held against things as their boxes. */
public record SightLine(Vector3 from, Vector3 to) {

    public boolean isClearOf(List<? extends PlacedThing> things) {
        return things.stream().noneMatch(this::crosses);
    }

    /** Cuts the line down to its part between each pair of the box's faces, and looks whether any is left. */
    private boolean crosses(PlacedThing thing) {
        BoxSize size = thing.entity().size();
        Vec2 start = thing.pose().toLocal(Vec2.under(from));
        Vec2 end = thing.pose().toLocal(Vec2.under(to));
        double middle = thing.bottom() + size.height() / 2;
        LinePart left = new LinePart(0, 1)
                .within(start.x(), end.x(), size.depth() / 2)
                .within(start.y(), end.y(), size.width() / 2)
                .within(from.z() - middle, to.z() - middle, size.height() / 2);
        return left.first < left.last;
    }

    /** As shares of the line's length. */
    private record LinePart(double first, double last) {
        LinePart within(double start, double end, double half) {
            if (start == end) {
                return Math.abs(start) < half ? this : new LinePart(1, 0);
            }
            double one = (-half - start) / (end - start);
            double other = (half - start) / (end - start);
            return new LinePart(Math.max(first, Math.min(one, other)), Math.min(last, Math.max(one, other)));
        }
    }
}
