package io.github.stbench.importer.source.image;

import io.github.stbench.Lens;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.Intrinsics;

/**
 * A lens as a source or an option states it.
 *
 * @param origin the option, file or topic that states it, for error messages
 */
public record StatedCalibration(Intrinsics intrinsics, Distortion distortion, String origin) {
    private static final double NARROWEST_FIELD_DEG = 10;
    private static final double WIDEST_FIELD_DEG = 170;

    /** Applies it to images of one size, unless it was plainly made for another. */
    public Undistorter forSize(int width, int height) {
        Lens lens = intrinsics.lens(width, height);
        double fieldDeg = Math.toDegrees(2 * Math.atan(width / 2.0 / lens.fx()));
        String size = width + " by " + height + " pixels";
        if (fieldDeg < NARROWEST_FIELD_DEG || fieldDeg > WIDEST_FIELD_DEG) {
            throw new BadInputException(origin + ": a focal length of " + intrinsics.fx() + " gives images of " + size
                    + " a field of view of " + Text.fixed(fieldDeg, 0) + " degrees; state it in pixels");
        }
        if (Math.abs(lens.cx() / width - 0.5) > 0.2 || Math.abs(lens.cy() / height - 0.5) > 0.2) {
            throw new BadInputException(origin + ": the principal point (" + intrinsics.cx() + ", " + intrinsics.cy()
                    + ") is far from the middle of images of " + size + "; state the intrinsics for that size");
        }
        return new Undistorter(lens, distortion);
    }
}
