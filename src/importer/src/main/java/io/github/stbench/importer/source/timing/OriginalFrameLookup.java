package io.github.stbench.importer.source.timing;

import io.github.stbench.Pixel;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.image.Undistorter;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds a source's frames for labels.
 *
 * @param frame gives a match its images
 */
public record OriginalFrameLookup(
        FrameAndPoseSynchroniser matcher, Function<MatchedFrame, RecordedFrame> frame, Undistorter colour)
        implements Recording.Originals {

    @Override
    public Optional<RecordedFrame> named(String name) {
        String ending = "/" + name;
        return matcher.find(
                        picture -> picture.key().equals(name) || picture.key().endsWith(ending))
                .map(frame);
    }

    @Override
    public Pixel undistorted(Pixel original) {
        return colour.pixel(original);
    }
}
