package io.github.stbench.importer.source;

import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a real camera recorded, whatever it was stored in. Its images can be read until it is closed.
 *
 * @param kind the kind of source in words, such as "TUM RGB-D folder"
 * @param frames those kept, in time order; never none
 * @param dropped how many pictures were not kept, for each reason in words
 * @param originals what a label needs, since it refers to the source's own pictures
 * @param cleanUp deletes scratch files
 */
public record Recording(
        String name,
        String kind,
        Lenses lenses,
        List<RecordedFrame> frames,
        Map<String, Integer> dropped,
        Originals originals,
        Runnable cleanUp)
        implements AutoCloseable {

    /** Clocks that read less than this started at boot or in a simulator. */
    private static final Instant EARLIEST_WALL_CLOCK = Instant.parse("2001-01-01T00:00:00Z");

    /**
     * The pinholes of the undistorted images.
     *
     * @param colourStated false if the colour lens is only assumed to equal the depth lens
     */
    public record Lenses(Lens colour, Lens depth, boolean colourStated) {}

    /** The source's own pictures: any that has depth and a pose, whether or not it was kept. */
    public interface Originals {
        /** By the picture's file name, with or without its folder, or by its stamp in a bag. */
        Optional<RecordedFrame> named(String name);

        Pixel undistorted(Pixel original);
    }

    public int picturesRead() {
        return frames.size()
                + dropped.values().stream().mapToInt(count -> count).sum();
    }

    /** When the first kept frame was taken, if the recording's clock tells. */
    public Optional<Instant> start() {
        return Optional.of(Instant.ofEpochMilli(Math.round(frames.get(0).time() * 1000)))
                .filter(EARLIEST_WALL_CLOCK::isBefore);
    }

    @Override
    public void close() {
        cleanUp.run();
    }
}
