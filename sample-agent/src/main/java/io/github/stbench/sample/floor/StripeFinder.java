package io.github.stbench.sample.floor;

import io.github.stbench.sample.vision.PackedRgbChannels;
import io.github.stbench.sample.vision.Thumbnail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a column of a picture into stripes, at the rows where its colour changes. */
final class StripeFinder {
    /** In pixels. */
    static final int COLUMN_WIDTH = 4;

    private static final double LEAST_STEP = 0.07;
    /** Added to a brightness, so that noise in the dark is no edge. */
    private static final double DARKNESS = 100;
    /** A longer stripe is cut anyway, since colours also fade into one another. */
    private static final int LONGEST = 12;

    private final int[] colours;
    /** At the upper edge of each row. */
    private final float[] steps;

    private StripeFinder(Thumbnail picture, int column) {
        colours = new int[picture.height()];
        Arrays.setAll(colours, y -> picture.meanOfRow(y, column * COLUMN_WIDTH, COLUMN_WIDTH));
        steps = new float[colours.length + 1];
        for (int y = 2; y < colours.length; y++) {
            int above = colours[y - 2];
            int below = colours[Math.min(y + 1, colours.length - 1)];
            // A sharp edge counts twice, and a blurred one once.
            int change = PackedRgbChannels.difference(above, below)
                    + PackedRgbChannels.difference(colours[y - 1], colours[y]);
            steps[y] = (float) (change / (1.5 * (DARKNESS + PackedRgbChannels.brightness(below))));
        }
    }

    /** From the bottom up. */
    static List<Stripe> in(Thumbnail picture, int column) {
        return new StripeFinder(picture, column).stripes();
    }

    private List<Stripe> stripes() {
        List<Stripe> stripes = new ArrayList<>();
        int end = colours.length;
        float bottom = end;
        for (int y = end - 2; y >= 0; y--) {
            boolean edge = y > 0 && steps[y] > LEAST_STEP && steps[y] >= steps[y - 1] && steps[y] > steps[y + 1];
            if (edge || y == 0 || end - y >= LONGEST) {
                float top = edge ? peakAt(y) : y;
                stripes.add(new Stripe(top, bottom, mean(y, end), edge ? steps[y] : 0));
                bottom = top;
                end = y;
            }
        }
        return stripes;
    }

    /** The top of the parabola through three steps. */
    private float peakAt(int y) {
        return y + (steps[y - 1] - steps[y + 1]) / (2 * (steps[y - 1] - 2 * steps[y] + steps[y + 1]));
    }

    /** Without the outer rows, which are blended with their neighbours. */
    private int mean(int from, int to) {
        int skipped = to - from > 2 ? 1 : 0;
        return PackedRgbChannels.mean(colours, from + skipped, to - skipped);
    }
}
