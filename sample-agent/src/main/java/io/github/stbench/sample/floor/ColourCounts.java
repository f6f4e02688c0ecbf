package io.github.stbench.sample.floor;

import io.github.stbench.sample.vision.PackedRgbChannels;

/** A histogram of colours: by their shares of red and of blue, which light and shadow hardly change, and by their shade. */
final class ColourCounts {
    private static final int TINTS = 96;
    private static final int SHADES = 24;
    /** Shadow and exposure move a colour by up to this many shades. */
    private static final int SHADE_SPREAD = 2;

    // Each axis has a border, so that every colour has all its neighbours.
    private static final int PER_BLUE = SHADES + 2 * SHADE_SPREAD;
    private static final int PER_RED = (TINTS + 2) * PER_BLUE;
    static final int BINS = (TINTS + 2) * PER_RED;

    private final float[] counts = new float[BINS];
    private double total;

    static int bin(int rgb) {
        int brightness = PackedRgbChannels.brightness(rgb);
        int red = TINTS * PackedRgbChannels.red(rgb) / (brightness + 1);
        int blue = TINTS * PackedRgbChannels.blue(rgb) / (brightness + 1);
        int shade = (int) (SHADES * Math.sqrt(brightness / 766.0));
        return (1 + red) * PER_RED + (1 + blue) * PER_BLUE + SHADE_SPREAD + shade;
    }

    void add(int rgb, double weight) {
        counts[bin(rgb)] += (float) weight;
        total += weight;
    }

    /** The share of all that was added that lies in a bin or, counting less, beside it. */
    double shareNear(int bin) {
        double sum = 0;
        for (int red = -1; red <= 1; red++) {
            for (int blue = -1; blue <= 1; blue++) {
                for (int shade = -SHADE_SPREAD; shade <= SHADE_SPREAD; shade++) {
                    double weight = (red == 0 ? 1 : 0.25)
                            * (blue == 0 ? 1 : 0.25)
                            * (1 - Math.abs(shade) / (SHADE_SPREAD + 1.0));
                    sum += weight * counts[bin + red * PER_RED + blue * PER_BLUE + shade];
                }
            }
        }
        return sum / (total + 1);
    }
}
