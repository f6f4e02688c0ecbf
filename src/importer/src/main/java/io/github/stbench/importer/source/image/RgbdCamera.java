package io.github.stbench.importer.source.image;

import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import java.util.function.Supplier;

/**
 * The calibration that turns a recording's stored images into pinhole pictures and metres.
 *
 * @param colourStated false if the colour lens is only assumed to equal the depth lens
 * @param depthScale the stored units that make a metre
 */
public record RgbdCamera(Undistorter colour, Undistorter depth, boolean colourStated, double depthScale) {

    public Recording.Lenses lenses() {
        return new Recording.Lenses(colour.lens(), depth.lens(), colourStated);
    }

    /** A frame's images, which are read anew each time so that a long recording takes no memory. */
    public RecordedFrame.Images images(Supplier<EncodedImage> picture, Supplier<EncodedImage> depthImage) {
        return new StoredImages(this, picture, depthImage);
    }
}
