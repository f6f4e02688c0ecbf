package io.github.stbench.sample.vision;

import io.github.stbench.Pixel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the patches of one vivid colour in a picture. */
public final class BlobFinder {
    private static final int LEAST_PIXELS = 24;

    /** Pixels of a row this far apart still join. */
    private static final int REACH = 2;

    /** A white label or band up to this many rows high does not cut a thing in two. */
    private static final int WIDEST_BAND = 16;

    private static final int DIMMEST_WHITE = 330;
    private static final double WHITE_SHARE = 0.77;

    /** Neighbouring pixels of one colour in a row, from the first to the last. */
    private record PixelRun(int y, int first, int last) {}

    private final Thumbnail picture;
    private final int width;

    /** A pixel's colour, until a blob has claimed it. */
    private final @Nullable VividColour[] unclaimed;

    private BlobFinder(Thumbnail picture) {
        this.picture = picture;
        width = picture.width();
        unclaimed = new VividColour[width * picture.height()];
        int[] lastColoured = new int[width];
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < width; x++) {
                VividColour colour = VividColour.of(picture.rgb(x, y));
                if (colour != null) {
                    unclaimed[y * width + x] = colour;
                    bridge(x, lastColoured[x], y);
                    lastColoured[x] = y;
                }
            }
        }
    }

    public static List<Blob> in(Thumbnail picture) {
        BlobFinder finder = new BlobFinder(picture);
        List<Blob> blobs = new ArrayList<>();
        for (int start = 0; start < finder.unclaimed.length; start++) {
            VividColour colour = finder.unclaimed[start];
            if (colour != null) {
                finder.measure(colour, finder.flood(start, colour)).ifPresent(blobs::add);
            }
        }
        return blobs;
    }

    /** Fills the gap in a column between two pixels of one colour, if it is a seam or a white band. */
    private void bridge(int x, int above, int below) {
        VividColour colour = unclaimed[below * width + x];
        int gap = below - above - 1;
        if (gap > 0
                && gap <= WIDEST_BAND
                && unclaimed[above * width + x] == colour
                && (gap < REACH || isWhiteBeside(picture.rgb(x, (above + below) / 2), picture.rgb(x, below)))) {
            for (int y = above + 1; y < below; y++) {
                unclaimed[y * width + x] = colour;
            }
        }
    }

    /** In the same light, white is about as bright in every channel as a colour is in its strongest. */
    private static boolean isWhiteBeside(int rgb, int coloured) {
        int strongest = Math.max(
                PackedRgbChannels.red(coloured),
                Math.max(PackedRgbChannels.green(coloured), PackedRgbChannels.blue(coloured)));
        return PackedRgbChannels.brightness(rgb) > Math.max(DIMMEST_WHITE, 3 * WHITE_SHARE * strongest);
    }

    private List<PixelRun> flood(int start, VividColour colour) {
        List<PixelRun> runs = new ArrayList<>();
        runs.add(claimRun(start % width, start / width, colour));
        for (int next = 0; next < runs.size(); next++) {
            PixelRun run = runs.get(next);
            for (int y = Math.max(0, run.y - 1); y <= Math.min(picture.height() - 1, run.y + 1); y++) {
                for (int x = Math.max(0, run.first - REACH); x <= Math.min(width - 1, run.last + REACH); x++) {
                    if (unclaimed[y * width + x] == colour) {
                        runs.add(claimRun(x, y, colour));
                    }
                }
            }
        }
        return runs;
    }

    private PixelRun claimRun(int x, int y, VividColour colour) {
        int first = x;
        int last = x;
        while (first > 0 && unclaimed[y * width + first - 1] == colour) {
            first--;
        }
        while (last < width - 1 && unclaimed[y * width + last + 1] == colour) {
            last++;
        }
        Arrays.fill(unclaimed, y * width + first, y * width + last + 1, null);
        return new PixelRun(y, first, last);
    }

    private Optional<Blob> measure(VividColour colour, List<PixelRun> runs) {
        int pixels = 0;
        for (PixelRun run : runs) {
            pixels += run.last - run.first + 1;
        }
        if (pixels < LEAST_PIXELS) {
            return Optional.empty();
        }
        List<Pixel> outline = new ArrayList<>();
        int banded = 0;
        for (PixelRun run : runs) {
            banded += VividColour.of(picture.rgb((run.first + run.last) / 2, run.y)) == colour ? 0 : 1;
            outline.add(Pixel.centreOf(run.first, run.y));
            outline.add(Pixel.centreOf((run.first + run.last) / 2, run.y));
            outline.add(Pixel.centreOf(run.last, run.y));
        }
        return Optional.of(
                RectifiedBlobMeasurer.measure(picture, colour, outline, pixels, (double) banded / runs.size()));
    }
}
