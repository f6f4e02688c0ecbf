package io.github.stbench.sample.people;

import io.github.stbench.Camera;
import io.github.stbench.Point;
import io.github.stbench.Vector3;
import io.github.stbench.sample.vision.Blob;
import io.github.stbench.sample.vision.VividColour;
import java.util.Optional;

/**
 * A blob that looks like a high-visibility vest, seen from below.
 *
 * @param range how far away it is along the floor, if its wearer is of average height
 */
record VestBlob(Blob blob, double range) {
    private static final double HIP_HEIGHT = 0.95;
    private static final double CHEST_HEIGHT = 1.2;

    /** From the side, an arm hides all but a strip of it. */
    private static final double NARROWEST = 0.07;

    private static final double WIDEST = 0.6;
    private static final double SHORTEST = 0.3;
    private static final double TALLEST = 0.62;
    private static final double LEAST_FILL = 0.4;
    private static final double LEAST_BANDED = 0.08;
    private static final double MOST_BANDED = 0.45;

    static Optional<VestBlob> of(Blob blob, Camera camera) {
        double eye = camera.position().z();
        if (!isHighVisibility(blob)
                || eye > HIP_HEIGHT
                || blob.foot().direction().z() <= 0) {
            return Optional.empty();
        }
        // Near by, the picture's top cuts the shoulders off, and only the hem is a guide.
        Vector3 justAbove = blob.sight().at(1).plus(new Vector3(0, 0, 0.55 * blob.height()));
        boolean shouldersSeen = camera.pixel(justAbove).isPresent();
        return (shouldersSeen
                        ? blob.sight().atHeight(CHEST_HEIGHT)
                        : blob.foot().atHeight(HIP_HEIGHT))
                .map(place ->
                        new VestBlob(blob, place.distanceTo(camera.position().onFloor())))
                .filter(vest -> vest.fitsATorso(shouldersSeen));
    }

    /** The place that is so far along the floor towards the vest, and so far to the left of that line. */
    Point pointAt(double ahead, double left) {
        Vector3 eye = blob.sight().origin();
        Vector3 towards = blob.sight().direction().times(1 / blob.level());
        return new Point(
                eye.x() + ahead * towards.x() - left * towards.y(), eye.y() + ahead * towards.y() + left * towards.x());
    }

    private static boolean isHighVisibility(Blob blob) {
        return (blob.colour() == VividColour.ORANGE || blob.colour() == VividColour.LIME)
                && blob.fill() > LEAST_FILL
                && blob.banded() > LEAST_BANDED
                && blob.banded() < MOST_BANDED;
    }

    private boolean fitsATorso(boolean shouldersSeen) {
        double width = blob.width() * range / blob.level();
        double height = blob.height() * range / blob.level();
        return width > NARROWEST && width < WIDEST && height < TALLEST && (height > SHORTEST || !shouldersSeen);
    }
}
